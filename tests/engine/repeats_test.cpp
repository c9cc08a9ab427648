#include "support/screens_fixture.hpp"

using namespace invaders;
using namespace std::chrono_literals;

TEST_CASE("the rest of the loop is left out only for a key that brings nothing forward") {
  test::ScreensFixture fixture{{"--name=ada", GENERATE("--fps=60", "--fps=15")}};
  fixture.type(" ");
  game::Random random{1};
  int left_out = 0;
  for (int key = 0; key < 300; ++key) {
    fixture.wait(random.below(35) * 1ms);
    fixture.settle();
    const std::optional<Instant> due_at = fixture.engine.wake_at(fixture.now);
    fixture.engine.receive(key % 10 < 5 ? "a" : "d", fixture.now);
    if (fixture.engine.took_only_repeats()) {
      ++left_out;
      REQUIRE(fixture.engine.wake_at(fixture.now) == due_at);
    }
    fixture.settle();
  }
  CHECK(near(left_out, 200, 60));
}
