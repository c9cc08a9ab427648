#include "rig/data_folder.hpp"
#include "rig/manual.hpp"
#include "support/catch.hpp"

#include <csignal>

#include <unistd.h>

// The game as one job among others in a shell.
using namespace invaders::rig;

namespace {

SeatSpec script(const std::string& text) {
  return {.command = {"sh", "-c", text, game_command()[0]}};
}

const SeatSpec interactive_shell{.command = {"bash", "--norc", "-i"},
                                 .environment = {{"PS1", "ready>"}}};

} // namespace

TEST_CASE("another job that writes to the terminal is untouched") {
  const Scratch folder;
  Seat seat{script("(until [ -e " + folder.path("go") +
                   " ]; do sleep 0.05; done; seq 200000; echo $? >" + folder.path("status") +
                   ") & exec $0 --sound off")};
  seat.await("QUIT");
  write_file(folder.path("go"), "");
  // Unread, the terminal fills up.
  invaders::platform::wait_for({}, now() + 300ms);
  REQUIRE(seat.until([&] { return !read_file(folder.path("status")).empty(); }, 60s));
  CHECK(read_file(folder.path("status")) == "0\n");
}

TEST_CASE("with standard error closed the game still follows a resize and a signal") {
  Seat seat{script("exec $0 --sound off 2>&-")};
  seat.start_game();
  seat.resize({60, 20});
  seat.await("80x23");
  seat.process->signal(SIGTERM);
  CHECK(seat.await_status() == 128 + SIGTERM);
}

TEST_CASE("kill ends a game that has been stopped") {
  Seat seat{interactive_shell};
  seat.await("ready>");
  seat.type("sh -c 'echo $$ >~/pid; exec " + game_command()[0] + " --sound off'\r");
  seat.start_game();
  const pid_t game = std::stoi(read_file(seat.home() + "/pid"));
  if (GENERATE(true, false))
    seat.type("\x1a");
  else
    kill(game, SIGSTOP);
  seat.await("Stopped");
  // A game that is stopped unannounced cannot keep the terminal's answers from the shell.
  REQUIRE(seat.await_quiet());
  seat.type("\x15kill %1\r");
  // The shell may leave it a zombie until its next command.
  CHECK(
      seat.until([&] { return read_file("/proc/" + std::to_string(game) + "/cmdline").empty(); }));
  CHECK(seat.until([&] { return !contains(seat.screen.leftovers(), "mode 1000"); }));
}

TEST_CASE("timeout ends a game that it has put in the background") {
  Seat seat{script("timeout 0.3 $0 --demo --sound off; exit $?")};
  CHECK(seat.await_status() == 124);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("Ctrl-C before the first answer of a distant terminal leaves a clean prompt") {
  Seat seat{{.manners = {.key_releases = true}, .link = {600ms}}};
  REQUIRE(seat.until([&] { return !seat.transcript.empty(); }));
  seat.up.put("\x03", now() - 300ms);
  CHECK(seat.await_status() == 0);
  seat.pass(700ms);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("what is typed just after quitting from a menu reaches the shell") {
  SeatSpec spec = script("$0 --sound off; read line; echo \"<$line>\"; read line");
  spec.link = {300ms};
  spec.manners.key_releases = true;
  Seat seat{spec};
  REQUIRE(seat.until([&] { return seat.shows("QUIT") && !seat.shows("key-up"); }));
  seat.type(" ");
  seat.await("LIVES");
  seat.type("q");
  seat.await("Quit?");
  REQUIRE(seat.await_quiet(700ms));
  seat.type("q");
  seat.pass(100ms);
  seat.type("echo hello\n");
  seat.await("<echo hello>");
}

TEST_CASE("a cut link leaves on only what its screen needs, and the manual's line turns that off") {
  Seat seat{{.manners = {.key_releases = true}}};
  const auto is_on = [&](const char* mode) { return contains(seat.screen.leftovers(), mode); };
  REQUIRE(seat.until([&] { return seat.shows("QUIT") && !seat.shows("key-up"); }));
  CHECK_FALSE((is_on("keyboard") || is_on("1003") || is_on("1004")));
  seat.start_game();
  CHECK((is_on("keyboard") && !is_on("1003")));
  seat.type("\x1b[<0;24;20M\x1b[<0;24;20m");
  REQUIRE(seat.until([&] { return is_on("1003"); }));

  const std::string cure = examples_in("man/invaders.6", "PLAYING OVER SSH").at(0);
  seat.screen.show(run({"sh", "-c", "ssh() { return 255; }\n" + cure}).output);
  CHECK(is_empty(seat.screen.leftovers()));
}

TEST_CASE("too low a limit on open files gets one line, and the limit that it names plays") {
  const int limit = GENERATE(range(5, 40, 3));
  Seat refused{script("ulimit -n " + std::to_string(limit) + "; exec $0")};
  REQUIRE(refused.until([&] { return refused.shows("QUIT") || refused.shows("ulimit -n by "); }));
  if (refused.shows("QUIT")) return refused.score_once();
  CHECK(refused.await_status() == 1);
  Seat seat{
      script("ulimit -n " + std::to_string(limit + refused.hud("ulimit -n by ")) + "; exec $0")};
  seat.await("QUIT");
}

TEST_CASE("with a HOME that cannot be read, --data-dir plays") {
  const Scratch home;
  const DataFolder data;
  write_file(home.path(".config/invaders/config"), "");
  std::filesystem::permissions(home.path(".config"), std::filesystem::perms::none);
  SeatSpec spec = data.seat();
  spec.environment = {{"HOME", home.path()}};
  // Root reads anything, unless it gives up its capabilities.
  if (geteuid() == 0)
    spec.command.insert(spec.command.begin(),
                        {"setpriv", "--bounding-set=-all", "--inh-caps=-all"});
  Seat seat{spec};
  seat.await("Cannot read the config file: Permission denied.");
  std::filesystem::permissions(home.path(".config"), std::filesystem::perms::owner_all);
  seat.score_once();
}

TEST_CASE("the folders that a first run makes in HOME are private") {
  Seat seat;
  seat.score_once();
  seat.type("\x03");
  seat.await_status();
  for (const char* folder : {"/.local", "/.local/share", "/.local/share/invaders"})
    CHECK(std::filesystem::status(seat.home() + folder).permissions() ==
          std::filesystem::perms::owner_all);
}
