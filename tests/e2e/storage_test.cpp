#include "rig/data_folder.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

#include <csignal>
#include <list>

using namespace invaders;
using namespace invaders::rig;
using store::Ranking;

namespace {

bool is_valid(const std::string& replay) {
  return play_back(store::read_replay(replay)).fault.empty();
}

store::Recording ranked_game(std::uint64_t id, game::Ticks ticks) {
  return test::perfect_game({{game::Mode::Arcade}, id, "ada", platform::today(), Ranking::AllTime},
                            ticks);
}

void finish_saved_game(PtyClient& client) {
  client.resume_game();
  client.type(end_game_keys);
  client.await("GAME OVER");
}

} // namespace

TEST_CASE("a finished game is in the table, on the title screen, in the HUD and in a replay",
          "[sanitize]") {
  const DataFolder data;
  PtyClient first{data.client("Zoë\x1b")};
  first.score_once();
  first.type("p" + std::string{end_game_keys});
  first.await("Zoë?");
  first.type("q");
  CHECK(first.await_status() == 0);
  const store::Score score = data.scores().book.all().at(0);
  CHECK(run(game_command({"--scores", "--data-dir", data.path()}))
            .output.contains(to_hex(score.game_id) + " Zoë?"));
  const Outcome proof =
      run(game_command({"--verify", data.path("replays/" + to_hex(score.game_id) + ".replay")}));
  CHECK(proof.output.contains("score=" + std::to_string(score.points) + " "));

  PtyClient second{data.client("Zoë\x1b")};
  second.await("TOP TEN");
  second.start_game();
  CHECK(second.hud("HI") == score.points);
}

TEST_CASE("fifty games that end at the same moment lose no score") {
  const DataFolder data;
  std::list<PtyClient> clients;
  for (std::uint64_t id = 0; id < 50; ++id) {
    const std::string name = "p" + std::to_string(id);
    data.plant_saved_game(test::perfect_game({{game::all_modes[id % 4], id},
                                              id,
                                              name,
                                              platform::today(),
                                              id % 8 < 4 ? Ranking::AllTime : Ranking::Daily},
                                             400));
    clients.emplace_back(data.client(name)).resume_game();
  }
  for (PtyClient& client : clients)
    client.type(std::string{end_game_keys} + "q");
  for (PtyClient& client : clients)
    REQUIRE(client.await_status() == 0);
  CHECK(data.scores().book.all().size() == 50);
  CHECK(std::distance(std::filesystem::directory_iterator{data.path("replays")}, {}) == 50);
}

TEST_CASE("200 SIGKILLs at random moments of saving lose nothing that was stored") {
  const DataFolder data;
  game::Random random{1};
  write_file(data.path("scores"), to_text(store::ScoreBook{}));
  Duration saving_time = 4ms;
  int killed_midway = 0;
  for (std::uint64_t id = 1; id <= 200; ++id) {
    const store::Recording game = ranked_game(id, 300 * static_cast<game::Ticks>(id));
    data.plant_saved_game(game);
    const std::vector<store::Score> before = data.scores().book.all();
    PtyClient client{data.client()};
    client.resume_game();
    client.type(end_game_keys);
    client.pass(saving_time * random.below(1000) / 1000);
    client.process->signal(SIGKILL);
    client.await_status();

    const store::ScoreReading after = data.scores();
    const Words saved = data.saved_games();
    REQUIRE_FALSE(after.damaged);
    REQUIRE((after.book.mentions(id) || saved == Words{game.text()}));
    for (std::size_t place = 0; place < std::min<std::size_t>(9, before.size()); ++place)
      REQUIRE(after.book.mentions(before[place].game_id));
    if (after.book.mentions(id))
      REQUIRE(read_file(data.path("replays/" + to_hex(id) + ".replay")) == game.text());
    const std::string last = read_file(data.path("last.replay"));
    REQUIRE((last.empty() || is_valid(last)));

    // Aims the kills at the time that saving takes on this disk.
    saving_time = saved.empty() ? saving_time * 4 / 5 : saving_time * 21 / 20;
    killed_midway += last == game.text() && !saved.empty() ? 1 : 0;
    std::filesystem::remove_all(data.path("players"));
  }
  CHECK(killed_midway >= 10);
}

TEST_CASE("with a read-only or full disk, or no HOME, the game plays, and says to the last that it "
          "cannot save") {
  const std::string script =
      GENERATE("exec $0 --data-dir /proc/invaders", "ulimit -f 0; exec $0", "unset HOME; exec $0");
  PtyClient client{{.command = {"sh", "-c", script + " --sound off", game_command()[0]}}};
  client.score_once();
  client.type("p" + std::string{end_game_keys});
  client.await("NOT SAVED");
  CHECK(client.until([&] { return client.shows("Cannot save") && !client.shows("TOP TEN"); }));
  client.type("q");
  CHECK(client.await_status() == 1);
  CHECK(client.until([&] { return client.transcript.contains("invaders: Cannot save"); }));
}

TEST_CASE("a damaged score file is set aside, never overwritten, and what is readable is kept") {
  const DataFolder data;
  const std::string damaged =
      GENERATE("", "invaders scores 1\nswarm all-time 900 1 2027-01-02 ff 1 bo\nswarm al");
  write_file(data.path("scores.damaged-1"), "older");
  write_file(data.path("scores"), damaged);
  data.plant_saved_game(ranked_game(1, 600));
  PtyClient client{data.client()};
  client.await("scores.damaged-2");
  finish_saved_game(client);
  client.type("q");
  client.await_status();
  CHECK(read_file(data.path("scores.damaged-1")) == "older");
  CHECK((std::filesystem::exists(data.path("scores.damaged-2")) &&
         read_file(data.path("scores.damaged-2")) == damaged));
  CHECK(data.scores().book.all().size() == (damaged.empty() ? 1 : 2));
}

TEST_CASE("files from a newer version are left alone, with a message") {
  const DataFolder data;
  const auto [name, text] =
      GENERATE(std::pair{"scores", "invaders scores 3\n"},
               std::pair{"players/ada/choices", "invaders settings 2\n"},
               std::pair{"players/ada/saved-2/game.replay", "invaders replay 3\n"},
               std::pair{"pairs/0000000000000002.replay", "invaders replay 3\n"});
  write_file(data.path(name), text);
  data.plant_saved_game(ranked_game(1, 600));
  PtyClient client{data.client()};
  client.await("newer version");
  finish_saved_game(client);
  client.type("m\r\x03");
  CHECK(client.await_status() == (std::string_view{name} == "scores" ? 1 : 0));
  CHECK(read_file(data.path(name)) == text);
}

TEST_CASE("a file that cannot be read is reported as just that") {
  const DataFolder data;
  std::filesystem::create_directories(data.path("scores"));
  data.plant_saved_game(ranked_game(1, 600));
  PtyClient client{data.client()};
  client.await("Cannot read the score file (scores): Is a directory.");

  const std::string file = data.path("players/ada/saved-0000000000000001-0/game.replay");
  client.await("RESUME");
  write_file(file, read_file(file) + std::string(store::largest_replay_bytes, '\n'));
  client.type(" ");
  client.await("Left the saved game alone: it is larger than");
  CHECK(data.saved_games().size() == 1);
}
