#include "invaders/app/simulate.hpp"
#include "support/catch.hpp"

using namespace invaders;
using game::Mode;

// These change only when the rules or the bot do. CI runs them under g++ and clang++ at -O0 and
// -O2.
TEST_CASE("simulations end in the golden states") {
  const auto result = [](Mode mode, std::uint64_t seed, game::Ticks ticks) {
    return app::summary(app::simulate({.mode = mode, .seed = seed}, ticks));
  };
  // clang-format off
  CHECK(result(Mode::Classic, 1, 2000) == "mode=classic seed=1 ticks=2000 score=1250 level=2 hash=e72df1ae0771ccde");
  CHECK(result(Mode::Classic, 2, 1000000) == "mode=classic seed=2 ticks=26796 score=131440 level=16 hash=ab3bc1f2e9479a19");
  // clang-format on
}

TEST_CASE("the bot plays well enough to show the game off") {
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    CHECK(app::simulate({.seed = seed}, 3 * 3600).level >= 3);
}
