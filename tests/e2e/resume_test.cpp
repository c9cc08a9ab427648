#include "rig/data_folder.hpp"
#include "rig/relay.hpp"
#include "rig/ssh_server.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

#include <csignal>

using namespace invaders;
using namespace invaders::rig;

namespace {

store::Header header_of(const std::string& replay) {
  return store::read_replay(replay).header;
}

/// The picture of a paused game, where the pause panel does not reach.
std::string around_panel(const PtyClient& client) {
  std::string rows;
  for (const int row : {0, 1, 2, 3, 4, 19, 20, 21, 22})
    rows += client.screen.row(row) + '\n';
  return rows;
}

} // namespace

TEST_CASE("quitting, a hang-up or SIGTERM saves the game, and the next start resumes it",
          "[sanitize][threads]") {
  const DataFolder data;
  PtyClient first{data.client()};
  first.score_once();
  first.type(",");
  first.pass(200ms);
  const long score = first.hud("SCORE");
  const int position = first.ship_position();
  const std::string way = GENERATE("quit", "hang-up", "SIGTERM");
  if (way == "quit") first.type("qq");
  if (way == "hang-up") first.hang_up();
  if (way == "SIGTERM") first.process->signal(SIGTERM);
  REQUIRE(first.await_status() >= 0);

  PtyClient second{data.client()};
  second.resume_game();
  second.await_quiet();
  CHECK(second.hud("SCORE") >= score);
  CHECK(second.ship_position() == position);
  second.type("q");
  second.await_status();
  CHECK(data.saved_games() == Words{read_file(data.path("last.replay"))});
  CHECK(header_of(data.saved_games().at(0)).ticks % 180 != 0);
}

TEST_CASE("after SIGKILL under five seconds of play are gone") {
  const DataFolder data;
  PtyClient client{data.client()};
  client.score_once();
  client.pass(5500ms);
  client.process->signal(SIGKILL);
  client.await_status();
  CHECK(header_of(data.saved_games().at(0)).ticks >= 60);
}

TEST_CASE("an SSH connection that is closed in mid-game resumes with the same score and state") {
  const SshServer server;
  const DataFolder data;
  const std::string command = "invaders --name ada --data-dir " + data.path();
  std::optional<Relay> relay{std::in_place, server.port(), LinkSpec{20ms}};
  PtyClient first{{.command = server.ssh(relay->port(), command)}};
  first.score_once();
  relay.reset();
  REQUIRE(first.until([&] { return std::filesystem::exists(data.path("last.replay")); }));
  const std::string saved = data.saved_games().at(0);

  PtyClient second{{.command = server.ssh(server.port(), command)}};
  second.resume_game();
  CHECK(second.hud("SCORE") == first.hud("SCORE"));
  second.type("q");
  CHECK(second.await_status() == 0);
  CHECK(data.saved_games() == Words{saved});
}

TEST_CASE(
    "when an SSH link goes silent the next start takes the game over, and the old copy loses it") {
  const SshServer server;
  const DataFolder data;
  const std::string command = "invaders --name ada --data-dir " + data.path();
  Relay relay{server.port(), {20ms}};
  PtyClient old{{.command = server.ssh(relay.port(), command)}};
  old.score_once();
  relay.silent = true;

  PtyClient fresh{{.command = server.ssh(server.port(), command)}};
  fresh.resume_game();
  fresh.await_quiet();
  relay.silent = false;
  old.await("PAUSED");
  old.await_quiet();
  CHECK(around_panel(fresh) == around_panel(old));

  const long score = fresh.hud("SCORE");
  fresh.type(" ");
  REQUIRE(fresh.until([&] { return fresh.hud("SCORE") > score; }));
  fresh.type("qq");
  CHECK(fresh.await_status() == 0);
  const Words saved = data.saved_games();
  if (GENERATE(true, false)) {
    old.type("p");
    old.await("another window");
  }
  old.type("\x03");
  CHECK(old.await_status() == 0);
  CHECK(data.saved_games() == saved);
  CHECK(header_of(saved.at(0)).score > score);
}

TEST_CASE("a game in play in another window is left alone, and a new game destroys none") {
  const DataFolder data;
  PtyClient first{data.client()};
  first.score_once();
  REQUIRE(first.until([&] { return !data.saved_games().empty(); }));
  PtyClient second{data.client()};
  second.await("QUIT");
  CHECK_FALSE(second.shows("RESUME"));
  second.score_once();
  for (PtyClient* client : {&first, &second}) {
    client->type("\x03");
    client->await_status();
  }
  PtyClient third{data.client()};
  third.await("1 OF 2");
  third.type("s");
  third.score_once();
  third.type("\x03");
  third.await_status();
  CHECK(data.saved_games().size() == 3);
  PtyClient other_player{data.client("../ada")};
  other_player.await("QUIT");
  CHECK_FALSE(other_player.shows("RESUME"));
}

TEST_CASE("a tenth saved game takes the oldest one's place") {
  const DataFolder data;
  for (std::uint64_t id = 1; id <= 9; ++id) {
    data.plant_saved_game(test::perfect_game({{}, id, "ada"}, 60));
    platform::wait_for({}, now() + 12ms);
  }
  PtyClient client{data.client()};
  client.await("1 OF 9");
  client.type("s");
  client.score_once();
  client.type("\x03");
  client.await_status();
  CHECK(data.saved_games().size() == 9);
  for (const std::string& game : data.saved_games())
    CHECK(header_of(game).info.id != 1);
}

TEST_CASE("a damaged saved game resumes at its last sound second, and the original is kept") {
  const DataFolder data;
  data.plant_saved_game(test::perfect_game({{}, 1, "ada"}, 600));
  const std::string file = data.path("players/ada/saved-0000000000000001-0/game.replay");
  const std::string damaged = read_file(file).substr(0, read_file(file).size() - 5);
  write_file(file, damaged);
  PtyClient client{data.client()};
  client.resume_game();
  client.await("tick 540");
  CHECK(read_file(data.path("players/ada/damaged-0000000000000001.replay")) == damaged);
}

TEST_CASE("swarm in tmux, cut off in mid-game, is resumed two minutes later with the ship alive",
          "[.slow]") {
  const SshServer server;
  const DataFolder data;
  const std::string tmux = "tmux -u -S ~/tmux -f /dev/null ";
  Relay relay{server.port(), {20ms}};
  PtyClient old{{.command = server.ssh(relay.port(), tmux + "new " + game_command()[0] +
                                                         " --mode swarm --name ada --data-dir " +
                                                         data.path())}};
  old.score_once();
  const long score = old.hud("SCORE");
  old.type(",");
  old.pass(200ms);
  relay.silent = true;
  old.pass(2min);

  PtyClient fresh{{.command = server.ssh(server.port(), tmux + "attach -d")}};
  fresh.await("Nobody was steering");
  CHECK(data.scores().book.all().empty());
  const store::Replay saved = store::read_replay(data.saved_games().at(0));
  CHECK(saved.header.score >= score);
  CHECK(play_back(saved).recording.match().current().phase == game::Phase::Playing);
  fresh.type(" ");
  CHECK(fresh.until([&] { return fresh.hud("SCORE") > saved.header.score; }));
  fresh.type("qq");
  CHECK(fresh.await_status() == 0);
}
