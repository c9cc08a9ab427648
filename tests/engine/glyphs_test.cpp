#include "support/screens_fixture.hpp"

// Which glyphs a player gets, and how the screens fit a small window.
using namespace invaders;
using namespace invaders::test;
using namespace std::chrono_literals;
using render::Glyphs;

namespace {

const FakeTerminal kitty{.name = "kitty(0.26.5)"};

Glyphs glyphs_of(const ScreensFixture& fixture) {
  return fixture.engine.display.style().look.glyphs;
}

std::vector<store::Setting> remembered(ScreensFixture& fixture) {
  std::vector<store::Setting> settings;
  for (const store::StorageRequest& request : fixture.games().take_requests()) {
    if (const auto* remember = std::get_if<store::request::Remember>(&request))
      settings.push_back(remember->choice);
  }
  return settings;
}

} // namespace

TEST_CASE("the terminal's answers refine the picture, and neither clear it nor move a word") {
  const render::GridSize size =
      GENERATE(render::GridSize{80, 24}, render::GridSize{120, 30}, render::GridSize{200, 55});
  ScreensFixture plain{{}, {}, {size}};
  ScreensFixture fine{{}, {}, {size, kitty.name}};
  fine.type("\x1b]11;rgb:00/00/00\x1b\\");
  CHECK(glyphs_of(fine) == Glyphs::Sextant);
  CHECK(fine.device.clears == 1);
  for (const char* word : {"S  P", "10 PTS", "50-300", "PLAY", "QUIT"})
    CHECK(fine.screen().find(word) == plain.screen().find(word));
}

TEST_CASE("a choice of glyphs is remembered for that kind of terminal alone") {
  ScreensFixture first{{}, {}, kitty};
  first.tap("OPTIONS");

  first.tap("GLYPHS");
  CHECK(glyphs_of(first) == Glyphs::Ascii);
  CHECK(first.screen().contains("(@^@)"));
  const std::vector<store::Setting> choices = store::read_settings(to_text(remembered(first)));

  const auto [terminal, argument, glyphs] = GENERATE(table<std::string, std::string_view, Glyphs>(
      {{"kitty(0.41.1)", "--mute", Glyphs::Ascii},
       {"Konsole 22.12.3", "--mute", Glyphs::Sextant},
       {"kitty(0.41.1)", "--glyphs=auto", Glyphs::Octant}}));
  options::Options options;
  options::apply_settings(choices, options);
  ScreensFixture next{options::CommandLine{{&argument, 1}}.applied_to(options), {.name = terminal}};
  CHECK(glyphs_of(next) == glyphs);
}

TEST_CASE("when the link gets slow, auto keeps its glyphs until a break in play") {
  const bool chosen = GENERATE(false, true);
  ScreensFixture fixture{
      {"--seed=1", "--mode=swarm", "--autofire", chosen ? "--glyphs=sextant" : "--glyphs=auto"},
      {},
      kitty};
  fixture.type(" ");
  fixture.wait(2s);
  fixture.device.time_per_byte = 125us;
  fixture.wait_until([&] { return fixture.engine.display.link().gauge().time_for(1000) > 100ms; });
  fixture.wait(100ms);
  REQUIRE(fixture.state().players[0].lives == 1);
  CHECK(glyphs_of(fixture) == Glyphs::Sextant);
  fixture.wait_until([&] { return fixture.state().phase != game::Phase::Playing; });
  CHECK(glyphs_of(fixture) == (chosen ? Glyphs::Sextant : Glyphs::Half));
}

TEST_CASE("a phone's window plays at once where the glyphs are known, and elsewhere after a tap") {
  ScreensFixture known{{}, {}, {{46, 19}, kitty.name}};
  CHECK(known.shows("PLAY"));
  ScreensFixture unknown{{}, {}, {{46, 19}}};
  CHECK(glyphs_of(unknown) == Glyphs::Half);
  unknown.tap("Or tap here");
  CHECK(unknown.shows("PLAY"));
  CHECK(remembered(unknown).at(0).value == "quadrant");
  unknown.resize({39, 18});
  CHECK(unknown.shows("Needs 40x18"));
}

TEST_CASE("every screen fits 40x18, and can be worked by taps") {
  ScreensFixture fixture{
      {"--glyphs=quadrant", "--mode=swarm", "--players=2", "--kiosk"}, {}, {{40, 18}}};
  const auto tap_and_check = [&](std::string_view label, std::string_view sign) {
    fixture.tap(label);
    fixture.wait(1100ms);
    CAPTURE(fixture.screen());
    CHECK(fixture.shows(sign));
    std::wstring corners;
    for (const render::Cell& cell : fixture.device.picture->cells({{}, 40 * 18})) {
      if (std::wstring_view{L"┌┐└┘"}.contains(cell.glyph)) corners += cell.glyph;
    }
    CHECK(corners == (fixture.is_running() || sign == "PLAYERS" ? L"" : L"┌┐└┘"));
  };
  tap_and_check("HELP", "HELP 1/");
  for (LoopLimit limit; limit(!fixture.shows("POWER-UPS"));)
    tap_and_check("NEXT PAGE", "BACK");
  tap_and_check("BACK", "PLAYERS");
  tap_and_check("OPTIONS", "BACK");
  tap_and_check("TRY THE KEYS", "keeps");
  tap_and_check("KEYS", "BACK");
  tap_and_check("BACK", "PLAYERS");
  fixture.tap("DAILY");
  CHECK(fixture.shows("Next game in"));
  tap_and_check("PLAY", "SCORE 0");
  fixture.wait_until([&] { return fixture.state().players[0].score > 0; }, " ");
  tap_and_check("SCORE", "QUIT");
  tap_and_check("END THIS GAME", "DONE");
  tap_and_check("DONE", "QUIT");
}

TEST_CASE("a tap steers to the finger, and so does Termux's drag, which then slides on") {
  ScreensFixture fixture{{"--glyphs=quadrant"}, {}, {{40, 18}}};
  fixture.tap("PLAY");
  const auto ship_column_after = [&](std::string_view bytes) {
    fixture.type(bytes);
    fixture.wait(2s);
    return static_cast<double>(fixture.state().players[0].ship.x) / game::units(20);
  };
  CHECK(near(ship_column_after("\x1b[<0;6;17M\x1b[<0;6;17m"), 5.5, 0.3));
  CHECK(near(ship_column_after("\x1b[<65;16;17M"), 15.5, 0.3));
  CHECK(near(ship_column_after("\x1b[<65;16;17M\x1b[<65;16;17M"), 18.5, 0.3));
  CHECK(near(ship_column_after("\x1b[<64;16;17M"), 17, 0.3));
}

TEST_CASE("a boss takes seconds to die before CLEAR shows") {
  ScreensFixture fixture{{"--demo", "--mode=remix", "--seed=2", "--fps=1"}};
  fixture.wait_until([&] {
    return fixture.state().level == 5 && fixture.state().phase == game::Phase::LevelCleared;
  });
  const Instant killed_at = fixture.now;
  fixture.wait_until([&] { return fixture.shows("GET READY"); });
  CHECK(fixture.now - killed_at >= 1800ms);
}
