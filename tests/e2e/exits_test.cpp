#include "rig/seat.hpp"
#include "support/catch.hpp"

#include <csignal>

using namespace invaders::rig;

namespace {

/// A terminal with every mode in use, far enough away for answers to be in flight at the end.
const SeatSpec distant_kitty{.manners = {.key_releases = true}, .link = {60ms}};

struct Way {
  std::string keys;
  std::string sign;
};

auto every_screen() {
  return Catch::Generators::values<Way>(
      {{"", "QUIT"}, {"?", "HELP 1"}, {" ", "LIVES"}, {" p", "PAUSED"}, {" psss\r", "GAME OVER"}});
}

void go(Seat& seat, const Way& way) {
  seat.await("QUIT");
  seat.pass(100ms);
  seat.type(way.keys);
  seat.await(way.sign);
}

} // namespace

TEST_CASE("a signal or a crash restores the terminal on every screen") {
  const int signal = GENERATE(SIGTERM, SIGQUIT, SIGINT, SIGSEGV, SIGABRT);
  Seat seat{distant_kitty};
  go(seat, GENERATE(every_screen()));
  seat.process->signal(signal);
  CHECK(seat.await_status() == 128 + signal);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("quitting by key leaves no release behind for the shell") {
  const bool by_q = GENERATE(false, true);
  Seat seat{distant_kitty};
  go(seat, GENERATE(every_screen()));
  // As a terminal sends them: in the form that is on at that moment.
  const auto send = [&](const char* plain, const char* with_releases) {
    seat.type(seat.screen.reports_releases() ? with_releases : plain);
  };
  for (int press = by_q && seat.shows("LIVES") && !seat.shows("QUIT") ? 2 : 1; press > 0; --press) {
    send(by_q ? "q" : "\x03", by_q ? "\x1b[113u" : "\x1b[99;5u");
    seat.pass(20ms);
    send("", by_q ? "\x1b[113;1:3u" : "\x1b[99;1:3u");
  }
  CHECK(seat.await_status() == 0);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("a signal before the terminal's first answer leaves nothing behind") {
  Seat seat{{.manners = {.key_releases = true}, .link = {300ms}}};
  REQUIRE(seat.until([&] { return !seat.transcript.empty(); }));
  seat.process->signal(SIGTERM);
  CHECK(seat.await_status() == 128 + SIGTERM);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("Ctrl-Z gives the shell a clean terminal, and fg comes back paused") {
  Seat seat{{.command = {"sh", "-i"},
             .environment = {{"PS1", "ready>"}},
             .manners = {.key_releases = true}}};
  seat.await("ready>");
  seat.type(game_command()[0] + " --sound off\r");
  seat.start_game();
  for (int round = 0; round < 2; ++round) {
    seat.type("\x1a");
    seat.await("Stopped");
    CHECK(is_empty(seat.leftovers()));
    seat.type("clear; fg\r");
    seat.await("PAUSED");
    seat.type("p");
    REQUIRE(seat.until([&] { return !seat.shows("PAUSED"); }));
  }
  seat.type("\x03");
  seat.await("ready>");
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("with no shell to come back from, Ctrl-Z only pauses") {
  Seat seat;
  seat.start_game();
  seat.type("\x1a");
  seat.await("PAUSED");
}

TEST_CASE("after a hang-up the process ends, even with SIGHUP ignored") {
  // Under the shell, which leads the session, the game gets no signal at all.
  Seat seat{
      {.command = {"sh", "-c", "trap '' HUP; " + game_command()[0] + " --sound off; exit 7"}}};
  go(seat, GENERATE(every_screen()));
  seat.hang_up();
  CHECK(seat.await_status(1s) == 7);
}

TEST_CASE("a terminal that has stopped reading cannot keep the game from ending") {
  Seat seat{{.command = game_command({"--demo", "--sound=off"}),
             .size = {400, 120},
             .manners = {.answers = false}}};
  seat.await("DEMO");
  invaders::platform::wait_for({}, now() + 1500ms);
  seat.process->signal(SIGTERM);
  CHECK(eventually([&] { return seat.process->status().has_value(); }));
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("under a parent that ignores Ctrl-Z, the game does not stop itself") {
  Seat seat{{.command = {"sh", "-i"}, .environment = {{"PS1", "ready>"}}}};
  seat.await("ready>");
  seat.type("sh -c \"trap '' TSTP; " + game_command()[0] + " --sound off; echo gone\"\r");
  seat.start_game();
  seat.type("\x1a");
  seat.await("PAUSED");
  seat.type("\x03");
  seat.await("ready>");
}

TEST_CASE("a scroll region or insert mode that is left on spoils neither the game nor the shell") {
  Seat seat;
  seat.start_game();
  seat.type("p");
  seat.await("PAUSED");
  REQUIRE(seat.await_quiet());
  const std::string spoiler = "\x1b[3;6r\x1b[4h\x1b[?7l";
  const std::string before = seat.screen.picture();
  seat.screen.show(spoiler + "\x1b[2J");
  seat.type("\x0c");
  CHECK(seat.until([&] { return seat.screen.picture() == before; }));
  CHECK(seat.screen.leftovers().find("mode 7;") == std::string::npos);

  seat.screen.show(spoiler);
  seat.type("q");
  seat.await_status();
  CHECK(is_empty(seat.leftovers()));
  seat.screen.show("\x1b[Hxy\rz\n\n\n\n\n\n\n\n\rbelow");
  CHECK(seat.screen.row(0).starts_with("zy"));
  CHECK(seat.screen.row(8).starts_with("below"));
}
