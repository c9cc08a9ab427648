#include "rig/seat.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

namespace {

bool is_ascii(const std::string& bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; });
}

std::set<Emulator::Rgb> inks(const Emulator& screen) {
  std::set<Emulator::Rgb> all;
  for (int index = 0; index < 80 * 24; ++index) {
    const Emulator::Cell cell = screen.cell({index % 80, index / 80});
    if (cell.glyph != U' ') all.insert(cell.foreground);
  }
  return all;
}

} // namespace

TEST_CASE("any TERM and any locale that SSH brings get the half-block game in colour") {
  const Environment environment = GENERATE(
      Environment{{"TERM", "unheard-of"}}, Environment{{"LC_ALL", "xx_YY.UTF-8"}},
      Environment{{"LANG", "C"}}, Environment{{"TERM", "linux"}}, Environment{{"TERM", "screen"}},
      Environment{{"TERM", "xterm-direct"}}, Environment{{"LINES", "99999"}, {"COLUMNS", "99999"}},
      Environment{{"TERM", "tmux-256color"}});
  Seat seat{{.environment = environment}};
  seat.score_once();
  CHECK(seat.shows("█████"));
  CHECK(inks(seat.screen).size() >= 6);
  CHECK_FALSE(contains(seat.transcript, "8;2;"));
  seat.type("qq");
  CHECK(seat.await_status() == 0);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("--ascii, --color never, NO_COLOR and a vt100 are whole games", "[sanitize]") {
  struct Case {
    Words arguments;
    Environment environment;
    bool ascii;
    bool colour;
  };
  const Case each = GENERATE(
      Case{{"--ascii"}, {}, true, true}, Case{{"--color=never"}, {}, false, false},
      Case{{}, {{"NO_COLOR", "1"}}, false, false}, Case{{}, {{"TERM", "vt100"}}, true, false});
  Words command = game_command(each.arguments);
  command.emplace_back("--sound=off");
  Seat seat{{.command = command, .environment = each.environment}};
  seat.score_once();
  CHECK(is_ascii(seat.transcript) == each.ascii);
  CHECK((inks(seat.screen).size() > 1) == each.colour);
}

TEST_CASE("the sky is painted black unless the terminal says that it is dark") {
  const std::string background = GENERATE("ffff/ffff/ffff", "", "2828/2a2a/3636");
  Seat seat{{.environment = {{"TERM", GENERATE("xterm-256color", "screen")}},
             .manners = {.background = background}}};
  seat.start_game();
  seat.pass(200ms);
  int painted = 0;
  for (int index = 0; index < 80 * 24; ++index) {
    const Emulator::Cell cell = seat.screen.cell({index % 80, index / 80});
    painted += !cell.default_background && std::ranges::max(cell.background) <= 8 ? 1 : 0;
  }
  CHECK(painted == (background.starts_with("28") ? 0 : 80 * 24));
}

TEST_CASE("the picture follows a resize in mid-game", "[sanitize]") {
  Seat seat;
  seat.score_once();
  seat.resize({60, 20});
  seat.await("80x23");
  seat.resize({240, 70});
  seat.await("CONTINUE");
  seat.type("p");
  seat.resize({120, 40});
  CHECK(seat.until([&] { return near(seat.ship_position(2), 121, 1) && !seat.shows("PAUSED"); }));
  CHECK(seat.hud("SCORE") > 0);
}

TEST_CASE("after play on a fast or slow link the screen equals a full redraw") {
  const auto [size, kilobits] =
      GENERATE(std::pair{render::GridSize{133, 41}, 0}, std::pair{render::GridSize{80, 24}, 64});
  Seat seat{
      {.size = size, .manners = {.background = GENERATE("0/0/0", "")}, .link = {50ms, kilobits}}};
  seat.score_once();
  seat.type("la");
  seat.pass(2s);
  seat.type("p");
  seat.await("CONTINUE");
  REQUIRE(seat.await_quiet());
  const std::string before = seat.screen.picture();
  seat.screen.show("\x1b[2Jnoise");
  seat.type("\x0c");
  CHECK(seat.until([&] { return seat.screen.picture() == before; }));
}

TEST_CASE("--demo plays every mode by itself", "[sanitize]") {
  Seat seat{{.command = game_command({"--demo", "--sound=off", "--mode",
                                      GENERATE("classic", "swarm", "remix", "arcade")})}};
  seat.await("DEMO");
  CHECK(seat.until([&] { return seat.hud("SCORE") >= 30; }));
}

TEST_CASE("in a tmux that was started with no locale, the game is in ASCII and says why") {
  const Scratch folder;
  const auto in_tmux = [&](const std::string& rest) {
    return SeatSpec{.command = tmux_command(folder, game_command()[0] + " --sound=off " + rest)};
  };
  Seat seat{in_tmux("--demo")};
  seat.await("(@^@)");
  seat.type("q");
  seat.await_status();
  Seat diagnosis{in_tmux("--diagnose; read x")};
  diagnosis.await("tmux -u");
  diagnosis.await("to the multiplexer only");
}

TEST_CASE("G changes the glyphs on the title screen, and a multiplexer's title says so") {
  Seat seat{{.environment = {{"TERM", "tmux-256color"}}}};
  seat.await("Garbled? Press G");
  seat.type("g");
  seat.await("(@^@)");
  seat.await_quiet(50ms);
  CHECK(is_ascii(seat.screen.text()));
}

TEST_CASE("a terminal that answers ESC 0 n is paced, and presses no key") {
  Seat seat{{.command = game_command({"--demo", "--sound=off"}), .manners = {.bare_status = true}}};
  seat.await("DEMO");
  REQUIRE(seat.until([&] { return seat.hud("SCORE") > 0; }));
  seat.silence_link(true);
  const std::size_t before = seat.transcript.size();
  seat.pass(3s);
  CHECK(seat.transcript.size() - before < 6000);
  CHECK(seat.shows("DEMO"));
}
