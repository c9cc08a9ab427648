#include "rig/data_folder.hpp"
#include "rig/manual.hpp"
#include "support/catch.hpp"

#include <csignal>

#include <unistd.h>

// The game as one job among others in a shell.
using namespace invaders::rig;

namespace {

ClientSpec script(const std::string& text) {
  return {.command = {"sh", "-c", text, game_command()[0]}};
}

const ClientSpec interactive_shell{.command = {"bash", "--norc", "-i"},
                                   .environment = {{"PS1", "ready>"}}};

} // namespace

TEST_CASE("another job that writes to the terminal is untouched") {
  const TemporaryFolder folder;
  PtyClient client{script("(until [ -e " + folder.path("go") +
                          " ]; do sleep 0.05; done; seq 200000; echo $? >" + folder.path("status") +
                          ") & exec $0 --sound off")};
  client.await("QUIT");
  write_file(folder.path("go"), "");
  // Unread, the terminal fills up.
  invaders::platform::wait_for({}, now() + 300ms);
  REQUIRE(client.until([&] { return !read_file(folder.path("status")).empty(); }, 60s));
  CHECK(read_file(folder.path("status")) == "0\n");
}

TEST_CASE("with standard error closed the game still follows a resize and a signal") {
  PtyClient client{script("exec $0 --sound off 2>&-")};
  client.start_game();
  client.resize({60, 20});
  client.await("80x23");
  client.process->signal(SIGTERM);
  CHECK(client.await_status() == 128 + SIGTERM);
}

TEST_CASE("kill ends a game that has been stopped") {
  PtyClient client{interactive_shell};
  client.await("ready>");
  client.type("sh -c 'echo $$ >~/pid; exec " + game_command()[0] + " --sound off'\r");
  client.start_game();
  const pid_t game = std::stoi(read_file(client.home() + "/pid"));
  if (GENERATE(true, false))
    client.type("\x1a");
  else
    kill(game, SIGSTOP);
  client.await("Stopped");
  // A game that is stopped unannounced cannot keep the terminal's answers from the shell.
  REQUIRE(client.await_quiet());
  client.type("\x15kill %1\r");
  // The shell may leave it a zombie until its next command.
  CHECK(client.until(
      [&] { return read_file("/proc/" + std::to_string(game) + "/cmdline").empty(); }));
  CHECK(client.until([&] { return !client.screen.leftovers().contains("mode 1000"); }));
}

TEST_CASE("timeout ends a game that it has put in the background") {
  PtyClient client{script("timeout 0.3 $0 --demo --sound off; exit $?")};
  CHECK(client.await_status() == 124);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("Ctrl-C before the first answer of a distant terminal leaves a clean prompt") {
  PtyClient client{{.traits = {.key_releases = true}, .link = {600ms}}};
  REQUIRE(client.until([&] { return !client.transcript.empty(); }));
  client.up.put("\x03", now() - 300ms);
  CHECK(client.await_status() == 0);
  client.pass(700ms);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("what is typed just after quitting from a menu reaches the shell") {
  ClientSpec spec = script("$0 --sound off; read line; echo \"<$line>\"; read line");
  spec.link = {300ms};
  spec.traits.key_releases = true;
  PtyClient client{spec};
  REQUIRE(client.until([&] { return client.shows("QUIT") && !client.shows("let go"); }));
  client.type(" ");
  client.await("LIVES");
  client.type("q");
  client.await("Quit?");
  // Any sooner, a second Q might be the first one's repeat, and waits to see.
  REQUIRE(client.await_quiet(1200ms));
  client.type("q");
  client.pass(100ms);
  client.type("echo hello\n");
  client.await("<echo hello>");
}

TEST_CASE("a cut link leaves on only what its screen needs, and the manual's line turns that off") {
  PtyClient client{{.traits = {.key_releases = true}}};
  const auto is_on = [&](const char* mode) { return client.screen.leftovers().contains(mode); };
  REQUIRE(client.until([&] { return client.shows("QUIT") && !client.shows("let go"); }));
  CHECK_FALSE((is_on("keyboard") || is_on("1003") || is_on("1004")));
  client.start_game();
  CHECK((is_on("keyboard") && !is_on("1003")));
  client.type("\x1b[<0;24;20M\x1b[<0;24;20m");
  REQUIRE(client.until([&] { return is_on("1003"); }));

  const std::string cure = examples_in("man/invaders.6", "PLAYING OVER SSH").at(0);
  client.screen.show(run({"sh", "-c", "ssh() { return 255; }\n" + cure}).output);
  CHECK(is_empty(client.screen.leftovers()));
}

TEST_CASE("too low a limit on open files gets one line, and the limit that it names plays") {
  const int limit = GENERATE(range(5, 40, 3));
  PtyClient refused{script("ulimit -n " + std::to_string(limit) + "; exec $0")};
  REQUIRE(refused.until([&] { return refused.shows("QUIT") || refused.shows("ulimit -n by "); }));
  if (refused.shows("QUIT")) return refused.score_once();
  CHECK(refused.await_status() == 1);
  PtyClient client{
      script("ulimit -n " + std::to_string(limit + refused.hud("ulimit -n by ")) + "; exec $0")};
  client.await("QUIT");
}

TEST_CASE("with a HOME that cannot be read, --data-dir plays") {
  const TemporaryFolder home;
  const DataFolder data;
  write_file(home.path(".config/invaders/config"), "");
  std::filesystem::permissions(home.path(".config"), std::filesystem::perms::none);
  ClientSpec spec = data.client();
  spec.environment = {{"HOME", home.path()}};
  // Root reads anything, unless it gives up its capabilities.
  if (geteuid() == 0)
    spec.command.insert(spec.command.begin(),
                        {"setpriv", "--bounding-set=-all", "--inh-caps=-all"});
  PtyClient client{spec};
  client.await("Cannot read the config file: Permission denied.");
  std::filesystem::permissions(home.path(".config"), std::filesystem::perms::owner_all);
  client.score_once();
}

TEST_CASE("the folders that a first run makes in HOME are private") {
  PtyClient client;
  client.score_once();
  client.type("\x03");
  client.await_status();
  for (const char* folder : {"/.local", "/.local/share", "/.local/share/invaders"})
    CHECK(std::filesystem::status(client.home() + folder).permissions() ==
          std::filesystem::perms::owner_all);
}
