#include "support/screens_fixture.hpp"

using namespace invaders;
using namespace invaders::test;
using namespace std::chrono_literals;

namespace {

void hold(ScreensFixture& fixture, std::string_view key, Duration delay) {
  REQUIRE(fixture.type(key) == screens::Request::None);
  fixture.wait(delay);
  for (int repeat = 0; repeat < 16; ++repeat) {
    REQUIRE(fixture.type(key) == screens::Request::None);
    fixture.wait(35ms);
  }
  fixture.now += 200ms;
  REQUIRE(fixture.type("") == screens::Request::None);
}

} // namespace

TEST_CASE_METHOD(ScreensFixture, "a held key acts once") {
  const Duration delay = GENERATE(250ms, 500ms, 660ms);
  type(" ");
  hold(*this, "m", delay);
  CHECK(engine.context.options.muted);
  hold(*this, GENERATE("p", "q"), delay);
  CHECK(shows("PAUSED"));
}

TEST_CASE_METHOD(ScreensFixture, "a second press acts, however long after the first") {
  type(" ");
  type("q");
  wait(GENERATE(0ms, 150ms, 250ms, 660ms, 2000ms));
  const screens::Request at_once = type("q");
  now += input::repeats::longest_interval;
  CHECK((at_once == screens::Request::Quit || type("") == screens::Request::Quit));
}

TEST_CASE_METHOD(ScreensFixture, "other layouts, the keypad and rxvt's arrows all steer") {
  const auto [bytes, way] = GENERATE(std::pair{"в", 1}, std::pair{"Ф", -1}, std::pair{"δ", 1},
                                     std::pair{"4", -1}, std::pair{"6", 1}, std::pair{"\x1bOt", -1},
                                     std::pair{"\x1b[c", 1}, std::pair{"\x1b\x1b[C", 1});
  type(" ");
  const game::Length start = state().players[0].ship.x;
  type(bytes);
  wait(200ms);
  CHECK(is_running());
  CHECK((state().players[0].ship.x - start) * way > game::units(50));
}

TEST_CASE("the latch key goes back to the steering that it found") {
  const auto style = GENERATE(input::KeyStyle::Auto, input::KeyStyle::Hold);
  ScreensFixture fixture{{"--keys", name_of(style)}};
  fixture.type("l");
  CHECK(fixture.engine.context.options.assists.keys == input::KeyStyle::Latch);
  fixture.type("l");
  CHECK(fixture.engine.context.options.assists.keys == style);
}

TEST_CASE_METHOD(ScreensFixture, "only the start of the first game says how to steer") {
  type(" ");
  CHECK(shows("glides, and Down stops"));
  type("p");
  tap("END THIS GAME");
  tap("PLAY AGAIN");
  CHECK(is_running());
  CHECK_FALSE(shows("glides"));
}

TEST_CASE_METHOD(ScreensFixture, "Options has a ship to try each way of steering on") {
  tap("OPTIONS");
  tap("TRY THE KEYS");
  for (const char* title : {"KEYS: AUTO", "KEYS: HOLD", "KEYS: LATCH"}) {
    const std::string before = screen();
    CHECK(before.contains(title));
    type("d");
    wait(2s);
    CHECK(screen() != before);
    type("\r");
  }
  CHECK_FALSE(engine.screens.wake_at());
}

TEST_CASE("a visitor who types a name 0.8 s after the prompt gets that name") {
  ScreensFixture fixture{{"--kiosk"}};
  fixture.type(" ");
  fixture.lose();
  fixture.wait(700ms);
  for (const char* key : {"a", "n", "n", "a", "\r"}) {
    fixture.type(key);
    fixture.wait(150ms);
  }
  CHECK(fixture.saves().back().scores.at(0).name == "~anna");
}
