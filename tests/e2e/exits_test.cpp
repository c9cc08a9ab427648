#include "rig/pty_client.hpp"
#include "support/catch.hpp"

#include <csignal>

using namespace invaders::rig;

namespace {

/// A terminal with every mode in use, far enough away for answers to be in flight at the end.
const ClientSpec distant_kitty{.traits = {.key_releases = true}, .link = {60ms}};

struct Way {
  std::string keys;
  std::string sign;
};

auto every_screen() {
  return Catch::Generators::values<Way>(
      {{"", "QUIT"}, {"?", "HELP 1"}, {" ", "LIVES"}, {" p", "PAUSED"}, {" psss\r", "GAME OVER"}});
}

void go(PtyClient& client, const Way& way) {
  client.await("QUIT");
  client.pass(100ms);
  client.type(way.keys);
  client.await(way.sign);
}

} // namespace

TEST_CASE("a signal or a crash restores the terminal on every screen") {
  const int signal = GENERATE(SIGTERM, SIGQUIT, SIGINT, SIGSEGV, SIGABRT);
  PtyClient client{distant_kitty};
  go(client, GENERATE(every_screen()));
  client.process->signal(signal);
  CHECK(client.await_status() == 128 + signal);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("quitting by key leaves no release behind for the shell") {
  const bool by_q = GENERATE(false, true);
  PtyClient client{distant_kitty};
  go(client, GENERATE(every_screen()));
  // As a terminal sends them: in the form that is on at that moment.
  const auto send = [&](const char* plain, const char* with_releases) {
    client.type(client.screen.reports_releases() ? with_releases : plain);
  };
  for (int press = by_q && client.shows("LIVES") && !client.shows("QUIT") ? 2 : 1; press > 0;
       --press) {
    send(by_q ? "q" : "\x03", by_q ? "\x1b[113u" : "\x1b[99;5u");
    client.pass(20ms);
    send("", by_q ? "\x1b[113;1:3u" : "\x1b[99;1:3u");
  }
  CHECK(client.await_status() == 0);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("a signal before the terminal's first answer leaves nothing behind") {
  PtyClient client{{.traits = {.key_releases = true}, .link = {300ms}}};
  REQUIRE(client.until([&] { return !client.transcript.empty(); }));
  client.process->signal(SIGTERM);
  CHECK(client.await_status() == 128 + SIGTERM);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("Ctrl-Z gives the shell a clean terminal, and fg comes back paused") {
  PtyClient client{{.command = {"sh", "-i"},
                    .environment = {{"PS1", "ready>"}},
                    .traits = {.key_releases = true}}};
  client.await("ready>");
  client.type(game_command()[0] + " --sound off\r");
  client.start_game();
  for (int round = 0; round < 2; ++round) {
    client.type("\x1a");
    client.await("Stopped");
    CHECK(is_empty(client.leftovers()));
    client.type("clear; fg\r");
    client.await("PAUSED");
    client.type("p");
    REQUIRE(client.until([&] { return !client.shows("PAUSED"); }));
  }
  client.type("\x03");
  client.await("ready>");
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("with no shell to come back from, Ctrl-Z only pauses") {
  PtyClient client;
  client.start_game();
  client.type("\x1a");
  client.await("PAUSED");
}

TEST_CASE("after a hang-up the process ends, even with SIGHUP ignored") {
  // Under the shell, which leads the session, the game gets no signal at all.
  PtyClient client{
      {.command = {"sh", "-c", "trap '' HUP; " + game_command()[0] + " --sound off; exit 7"}}};
  go(client, GENERATE(every_screen()));
  client.hang_up();
  CHECK(client.await_status(1s) == 7);
}

TEST_CASE("a terminal that has stopped reading cannot keep the game from ending") {
  PtyClient client{{.command = game_command({"--demo", "--sound=off"}),
                    .size = {400, 120},
                    .traits = {.answers = false}}};
  client.await("DEMO");
  invaders::platform::wait_for({}, now() + 1500ms);
  client.process->signal(SIGTERM);
  CHECK(eventually([&] { return client.process->status().has_value(); }));
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("under a parent that ignores Ctrl-Z, the game does not stop itself") {
  PtyClient client{{.command = {"sh", "-i"}, .environment = {{"PS1", "ready>"}}}};
  client.await("ready>");
  client.type("sh -c \"trap '' TSTP; " + game_command()[0] + " --sound off; echo gone\"\r");
  client.start_game();
  client.type("\x1a");
  client.await("PAUSED");
  client.type("\x03");
  client.await("ready>");
}

TEST_CASE("a scroll region or insert mode that is left on spoils neither the game nor the shell") {
  PtyClient client;
  client.start_game();
  client.type("p");
  client.await("PAUSED");
  REQUIRE(client.await_quiet());
  const std::string spoiler = "\x1b[3;6r\x1b[4h\x1b[?7l";
  const std::string before = client.screen.picture();
  client.screen.show(spoiler + "\x1b[2J");
  client.type("\x0c");
  CHECK(client.until([&] { return client.screen.picture() == before; }));
  CHECK_FALSE(client.screen.leftovers().contains("mode 7;"));

  client.screen.show(spoiler);
  client.type("q");
  client.await_status();
  CHECK(is_empty(client.leftovers()));
  client.screen.show("\x1b[Hxy\rz\n\n\n\n\n\n\n\n\rbelow");
  CHECK(client.screen.row(0).starts_with("zy"));
  CHECK(client.screen.row(8).starts_with("below"));
}
