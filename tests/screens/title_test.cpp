#include "support/screens_fixture.hpp"

using namespace invaders;
using namespace std::chrono_literals;
using test::ScreensFixture;

TEST_CASE("beside SHIP, the gauges show that the scout is quicker and narrower than the fighter") {
  ScreensFixture fixture{{"--mode=swarm", "--ascii"}};
  const auto notches = [&](std::string_view gauge) {
    const std::string shown = fixture.screen();
    const std::size_t start = shown.find('=', shown.find(gauge));
    REQUIRE(start != std::string::npos);
    return shown.find(' ', start) - start;
  };
  fixture.type("ss");
  const std::size_t speed = notches("Speed");
  const std::size_t width = notches("Width");
  fixture.type("d");
  CHECK(fixture.shows("Small and quick"));
  CHECK(notches("Speed") > speed);
  CHECK(notches("Width") < width);
}

TEST_CASE_METHOD(ScreensFixture, "beside TOGETHER stand the pairs' scores, and no others") {
  store::StorageSnapshot snapshot;
  snapshot.scores.enter({.table = {.together = true}, .points = 4321, .name = "ada & bo"});
  snapshot.scores.enter({.table = {}, .points = 8765, .game_id = 1, .name = "cy"});
  reply(snapshot);
  CHECK(shows("8765"));
  type("sssss");
  CHECK(shows("4321"));
  CHECK_FALSE(shows("8765"));
}

TEST_CASE_METHOD(ScreensFixture,
                 "the title's cursor stays on its item when RESUME comes and goes") {
  store::StorageSnapshot with_save;
  with_save.saved_games.emplace_back();
  type("sss");
  reply(with_save);
  CHECK(shows("RESUME"));
  CHECK(shows("~ DAILY"));
  reply(store::StorageSnapshot{});
  CHECK_FALSE(shows("RESUME"));
  CHECK(shows("~ DAILY"));
}

TEST_CASE("the title offers G in xterm, whose font may lack the blocks, but not in kitty") {
  CHECK(ScreensFixture{{"--name=ada"}, std::nullopt, {.name = "XTerm(398)"}}.shows(
      "Garbled? Press G"));
  CHECK_FALSE(
      ScreensFixture{{"--name=ada"}, std::nullopt, {.name = "kitty(0.41.1)"}}.shows("Garbled"));
}

TEST_CASE("G goes to ASCII, and then back to the glyphs that it found") {
  ScreensFixture fixture{{"--glyphs=quadrant"}};
  fixture.type("g");
  CHECK(fixture.shows("> PLAY"));
  fixture.wait(2s);
  fixture.type("g");
  CHECK(fixture.engine.context.surroundings.glyphs == render::Glyphs::Quadrant);
}

TEST_CASE("--demo starts again when the bot loses, ignores the focus, and ends with a tap") {
  ScreensFixture fixture{{"--demo", "--mode=swarm", "--seed=1", "--fps=1"}};
  fixture.type("\x1b[O");
  fixture.wait_until([&] { return fixture.state().phase == game::Phase::ShipLost; });
  fixture.wait(5s);
  CHECK(fixture.is_running());
  CHECK(fixture.state().tick < 5 * game::ticks_per_second);
  fixture.tap("DEMO");
  CHECK(fixture.shows("30 PTS"));
}
