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
  CHECK(result(Mode::Classic, 1, 2000) == "mode=classic seed=1 ticks=2000 score=810 level=1 hash=cd32fc19b22ee4b1");
  CHECK(result(Mode::Classic, 2, 1000000) == "mode=classic seed=2 ticks=14494 score=23160 level=7 hash=6a60a3486d7ac85a");
  CHECK(result(Mode::Swarm, 1, 2000) == "mode=swarm seed=1 ticks=2000 score=5500 level=1 hash=040974b90e587b72");
  CHECK(result(Mode::Swarm, 2, 1000000) == "mode=swarm seed=2 ticks=10377 score=33500 level=3 hash=f132b68c2307aa46");
  CHECK(result(Mode::Remix, 1, 2000) == "mode=remix seed=1 ticks=2000 score=990 level=1 hash=2cffa202a0a0de6e");
  CHECK(result(Mode::Remix, 2, 1000000) == "mode=remix seed=2 ticks=20001 score=64530 level=14 hash=646576828dac67c6");
  CHECK(result(Mode::Arcade, 1, 2000) == "mode=arcade seed=1 ticks=2000 score=510 level=1 hash=041596f0bec644f8");
  CHECK(result(Mode::Arcade, 2, 1000000) == "mode=arcade seed=2 ticks=1000000 score=309940 level=306 hash=2dac6696ed4b0e5c");
  // clang-format on
}

TEST_CASE("the bot plays well enough to show the game off") {
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    CHECK(app::simulate({.seed = seed}, 3 * 3600).current().level >= 3);
}
