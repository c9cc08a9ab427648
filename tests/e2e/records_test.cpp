#include "rig/data_folder.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

namespace {

/// Returns the score.
long finish_a_game(PtyClient& client) {
  client.score_once();
  client.type("p" + std::string{end_game_keys});
  client.await("PLAY AGAIN");
  return client.hud("SCORE");
}

void open_records(PtyClient& client) {
  client.await("QUIT");
  client.type("ssss\r");
  client.await("NEXT TABLE");
}

} // namespace

TEST_CASE(
    "quitting leaves the result in the shell, and the game can be watched by its id or its row",
    "[sanitize]") {
  const DataFolder data;
  PtyClient player{data.client()};
  const std::string score = std::to_string(finish_a_game(player));
  player.type("\x03");
  CHECK(player.await_status() == 0);
  player.await("invaders classic: " + score + " points, level 1, ");
  CHECK(player.shows("% accuracy, rank 1"));

  const std::string id = to_hex(data.scores().book.all().at(0).game_id);
  const auto verify = [&](const std::string& which) {
    return run(data.client("bob", {"--verify", which}).command);
  };
  CHECK(verify(id).output.contains("score=" + score + " "));
  PtyClient{data.client("bob", {"--replay", id})}.await("REPLAY");
  PtyClient viewer{data.client("bob")};
  open_records(viewer);
  viewer.type("\r");
  viewer.await("WATCH AGAIN");

  std::filesystem::remove(data.path("replays/" + id + ".replay"));
  CHECK(verify(id).output == "invaders: the replay of game " + id + " has gone\n");
  const Outcome unknown = verify("00000000000000ff");
  CHECK(
      std::pair{unknown.status, unknown.output} ==
      std::pair{1, std::string{
                       "invaders: no game has the id 00000000000000ff (see invaders --scores)\n"}});
  PtyClient late{data.client("bob")};
  open_records(late);
  late.type("\r");
  late.await("replay has gone");
}

TEST_CASE("a damaged file of totals costs only itself, and a newer one is left alone") {
  const DataFolder data;
  const std::string totals = GENERATE("\xff\xfe rubbish", "invaders totals 2\n");
  const bool newer = totals.starts_with("invaders");
  write_file(data.path("players/ada/totals"), totals);
  PtyClient client{data.client()};
  client.await(newer ? "newer version" : "totals were damaged");
  finish_a_game(client);
  client.type("\x03");
  CHECK(client.await_status() == 0);
  CHECK(data.scores().book.all().size() == 1);
  CHECK(read_file(data.path(newer ? "players/ada/totals" : "players/ada/totals.damaged")) ==
        totals);
  CHECK(read_file(data.path("players/ada/totals")).contains("classic 1 1 ") == !newer);
}

TEST_CASE("a name that is typed in Options lasts, and keeps the player's saved game") {
  const DataFolder data;
  const ClientSpec spec{.command = game_command({"--sound=off", "--data-dir", data.path()})};
  PtyClient first{spec};
  first.score_once();
  first.type("ps\rssssss\r");
  first.await("Type the name");
  first.type("-2\r\x03");
  first.await_status();
  PtyClient second{spec};
  second.resume_game();
  second.type("s\r");
  second.await("-2 ");
}
