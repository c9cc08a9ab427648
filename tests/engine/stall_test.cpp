#include "support/screens_fixture.hpp"

// What a silent link does to the game.
using namespace invaders;
using namespace std::chrono_literals;
using display::StallDetector;

namespace {

/// A game in play whose link has just gone silent, with a probe on its way.
struct SilentLink : test::ScreensFixture {
  SilentLink() {
    type(" f");
    wait(1s);
    link_silent = true;
    for (int step = 0; step < 1000 && device.answers.empty(); ++step)
      wait(1ms);
    REQUIRE_FALSE(device.answers.empty());
    tick = state().tick;
  }

  game::Ticks tick = 0;
};

} // namespace

TEST_CASE_METHOD(SilentLink,
                 "the game holds still when answers are 0.3 s overdue, and then plays on") {
  wait(1500ms);
  CHECK(near(state().tick - tick, 18, 1));
  link_silent = false;
  settle();
  wait(1s);
  CHECK(near(state().tick - tick, 78, 2));
  CHECK_FALSE(shows("PAUSED"));
}

TEST_CASE_METHOD(SilentLink, "the game pauses after two silent seconds, and no sooner") {
  wait(StallDetector::pause_after - 20ms);
  CHECK(is_running());
  wait(40ms);
  CHECK(shows("The link went quiet"));
}

TEST_CASE_METHOD(SilentLink, "keys that were typed during the silence do not end the pause") {
  wait(5s);
  link_silent = false;
  type("  \x1b[B ");
  CHECK(shows("PAUSED"));
  wait(1s);
  type(" ");
  wait(input::repeats::longest_interval);
  CHECK(is_running());
}

TEST_CASE_METHOD(SilentLink,
                 "when keys come but the answers never do, the game does without them") {
  wait(5s);
  device.answers.clear();
  link_silent = false;
  type("p");
  tick = state().tick;
  wait(StallDetector::answers_lost_after + 1s);
  CHECK(near(state().tick - tick, 60, 2));
}
