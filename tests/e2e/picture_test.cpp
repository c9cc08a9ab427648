#include "rig/pty_client.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

namespace {

bool is_ascii(const std::string& bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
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
  PtyClient client{{.environment = environment}};
  client.score_once();
  CHECK(client.shows("█████"));
  CHECK(inks(client.screen).size() >= 6);
  CHECK_FALSE(client.transcript.contains("8;2;"));
  client.type("qq");
  CHECK(client.await_status() == 0);
  CHECK(is_empty(client.leftovers()));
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
  PtyClient client{{.command = command, .environment = each.environment}};
  client.score_once();
  CHECK(is_ascii(client.transcript) == each.ascii);
  CHECK((inks(client.screen).size() > 1) == each.colour);
}

TEST_CASE("the sky is painted black unless the terminal says that it is dark") {
  const std::string background = GENERATE("ffff/ffff/ffff", "", "2828/2a2a/3636");
  PtyClient client{{.environment = {{"TERM", GENERATE("xterm-256color", "screen")}},
                    .traits = {.background = background}}};
  client.start_game();
  client.pass(200ms);
  int painted = 0;
  for (int index = 0; index < 80 * 24; ++index) {
    const Emulator::Cell cell = client.screen.cell({index % 80, index / 80});
    painted += !cell.default_background && std::ranges::max(cell.background) <= 8 ? 1 : 0;
  }
  CHECK(painted == (background.starts_with("28") ? 0 : 80 * 24));
}

TEST_CASE("the picture follows a resize in mid-game", "[sanitize]") {
  PtyClient client;
  client.score_once();
  client.resize({60, 20});
  client.await("80x23");
  client.resize({240, 70});
  client.await("CONTINUE");
  client.type("p");
  client.resize({120, 40});
  CHECK(client.until(
      [&] { return near(client.ship_position(), 121, 1) && !client.shows("PAUSED"); }));
  CHECK(client.hud("SCORE") > 0);
}

TEST_CASE("after play on a fast or slow link the screen equals a full redraw") {
  const auto [size, kilobits] =
      GENERATE(std::pair{render::GridSize{133, 41}, 0}, std::pair{render::GridSize{80, 24}, 64});
  PtyClient client{
      {.size = size, .traits = {.background = GENERATE("0/0/0", "")}, .link = {50ms, kilobits}}};
  client.score_once();
  client.type("la");
  client.pass(2s);
  client.type("p");
  client.await("CONTINUE");
  REQUIRE(client.await_quiet());
  const std::string before = client.screen.picture();
  client.screen.show("\x1b[2Jnoise");
  client.type("\x0c");
  CHECK(client.until([&] { return client.screen.picture() == before; }));
}

TEST_CASE("--demo plays every mode by itself", "[sanitize]") {
  PtyClient client{{.command = game_command({"--demo", "--sound=off", "--mode",
                                             GENERATE("classic", "swarm", "remix", "arcade")})}};
  client.await("DEMO");
  CHECK(client.until([&] { return client.hud("SCORE") >= 30; }));
}

TEST_CASE("in a tmux that was started with no locale, the game is in ASCII and says why") {
  const TemporaryFolder folder;
  const auto in_tmux = [&](const std::string& rest) {
    return ClientSpec{.command = tmux_command(folder, game_command()[0] + " --sound=off " + rest)};
  };
  PtyClient client{in_tmux("--demo")};
  client.await("(@^@)");
  client.type("q");
  client.await_status();
  PtyClient diagnosis{in_tmux("--diagnose; read x")};
  diagnosis.await("tmux -u");
  diagnosis.await("to the multiplexer only");
}

TEST_CASE("G changes the glyphs on the title screen, and a multiplexer's title says so") {
  PtyClient client{{.environment = {{"TERM", "tmux-256color"}}}};
  client.await("Garbled? Press G");
  client.type("g");
  client.await("(@^@)");
  client.await_quiet(50ms);
  CHECK(is_ascii(client.screen.text()));
}

TEST_CASE("a terminal that answers ESC 0 n is paced, and presses no key") {
  PtyClient client{
      {.command = game_command({"--demo", "--sound=off"}), .traits = {.bare_status = true}}};
  client.await("DEMO");
  REQUIRE(client.until([&] { return client.hud("SCORE") > 0; }));
  client.silence_link(true);
  const std::size_t before = client.transcript.size();
  client.pass(3s);
  CHECK(client.transcript.size() - before < 6000);
  CHECK(client.shows("DEMO"));
}

TEST_CASE("a terminal that is known to draw sextants gets them, unless its link is slow") {
  const auto [name, kilobits, fine] =
      GENERATE(table<std::string, int, bool>({{"Konsole 22.12.3", 0, true},
                                              {"Konsole 22.12.3", 64, false},
                                              {"Konsole 21.12.3", 0, false}}));
  PtyClient client{{.environment = {{"TERM", "xterm-kitty"}},
                    .traits = {.name = name},
                    .link = {20ms, kilobits}}};
  client.score_once();
  // All sextants begin with these bytes.
  const auto has_sextants = [&] { return client.shows("\xF0\x9F\xAC"); };
  client.type("p");
  client.await("CONTINUE");
  CHECK(client.until([&, fine = fine] { return has_sextants() == fine; }));
  CHECK(client.transcript.find("\x1b[2J") == client.transcript.rfind("\x1b[2J"));
}
