#include "rig/data_folder.hpp"
#include "rig/manual.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

TEST_CASE("--verify prints the line of the --simulate that recorded it, and --replay plays it to "
          "the end") {
  const TemporaryFolder folder;
  const std::string file = folder.path("game");
  const Outcome simulated = run(game_command(
      {"--simulate=3000", "--mode=remix", "--ship=scout", "--players=2", "--record", file}));
  CHECK(run(game_command({"--verify", file})).output == simulated.output);
  PtyClient client{{.command = game_command({"--sound=off", "--replay", file})}};
  client.await("REPLAY");
  client.type("dddddd");
  client.await("WATCH AGAIN");

  write_file(file, read_file(file).erase(read_file(file).size() - 3));
  for (const char* option : {"--verify", "--replay"}) {
    const Outcome damaged = run(game_command({option, file}));
    CHECK(damaged.status == 1);
    CHECK(damaged.output.contains(file + ": damaged or out of step between tick 2940"));
  }
}

TEST_CASE("--record keeps a played game") {
  const TemporaryFolder folder;
  PtyClient client{{.command = game_command({"--sound=off", "--record", folder.path("game")})}};
  client.score_once();
  client.type("q");
  client.await("PAUSED");
  const long score = client.hud("SCORE");
  client.type("q");
  client.await_status();
  CHECK(run(game_command({"--verify", folder.path("game")}))
            .output.contains("score=" + std::to_string(score) + " "));
}

TEST_CASE("--record does not overwrite what is not a replay, and endless input is refused") {
  const TemporaryFolder folder;
  write_file(folder.path("notes"), "dear diary");
  const Outcome outcome = run(game_command({"--simulate=1", "--record", folder.path("notes")}));
  CHECK(outcome.status == 1);
  CHECK(outcome.output.contains("not a replay"));
  CHECK(read_file(folder.path("notes")) == "dear diary");
  CHECK(run(game_command({"--verify", "/dev/zero"})).output.contains("8 MiB"));
}

TEST_CASE("a mistake in the config names the file, the line and the cause") {
  const TemporaryFolder home;
  write_file(home.path(".config/invaders/config"), "\nvolume = loud\n");
  const Outcome outcome = run(game_command({"--simulate=1"}), {{"HOME", home.path()}});
  CHECK(outcome.status == 2);
  CHECK(outcome.output.contains(home.path(".config/invaders/config") + ": line 2: volume must be"));
}

TEST_CASE(
    "choices in the game win over the config until it is edited, and the command line over both") {
  const TemporaryFolder folder;
  const std::string config = folder.path("invaders/config");
  const std::string example = examples_in("man/invaders.6", "SETTINGS").at(0);
  write_file(config, example);
  const auto visit = [&](const char* option, const char* keys) {
    PtyClient client{
        {.command = game_command({"--sound=off", option}),
         .environment = {{"XDG_CONFIG_HOME", folder.path()}, {"XDG_DATA_HOME", folder.path()}}}};
    client.await("QUIT");
    client.await_quiet(50ms);
    std::string title = client.screen.text();
    client.type(keys);
    client.await_status();
    return title;
  };
  CHECK(visit("--fps=60", "skmq").contains("REMIX"));
  const std::string remembered = visit("--fps=60", "q");
  CHECK((remembered.contains("ARCADE") && remembered.contains("AUTO MUTE")));
  CHECK(visit("--mode=swarm", "q").contains("SWARM"));
  CHECK(read_file(config) == example);
  write_file(config, "mode = classic");
  const std::string edited = visit("--fps=60", "q");
  CHECK((edited.contains("CLASSIC") && edited.contains("MUTE")));
}
