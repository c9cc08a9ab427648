#include "invaders/play/simulate.hpp"
#include "support/catch.hpp"

using namespace invaders;
using game::Mode;

// These change only when the rules or the bot do. CI runs them under g++ and clang++ at -O0 and
// -O2.
TEST_CASE("simulations end in the golden states") {
  const auto result = [](Mode mode, std::uint64_t seed, game::Ticks ticks, int revision = 1) {
    return play::summary(
        play::simulate({{.mode = mode, .seed = seed, .revision = revision}}, ticks));
  };
  // clang-format off
  CHECK(result(Mode::Classic, 1, 2000) == "mode=classic seed=1 ticks=2000 score=870 level=1 hash=294f1d98b7eee6b6");
  CHECK(result(Mode::Classic, 2, 1000000) == "mode=classic seed=2 ticks=22267 score=49950 level=10 hash=ba32eb061b86086b");
  CHECK(result(Mode::Swarm, 1, 2000) == "mode=swarm seed=1 ticks=2000 score=5000 level=1 hash=a4137a385e33e350");
  CHECK(result(Mode::Swarm, 2, 1000000) == "mode=swarm seed=2 ticks=9659 score=30900 level=3 hash=b134af2930b8764b");
  CHECK(result(Mode::Remix, 1, 2000) == "mode=remix seed=1 ticks=2000 score=960 level=1 hash=a2cc6bbfaa981dcf");
  CHECK(result(Mode::Remix, 2, 1000000) == "mode=remix seed=2 ticks=27698 score=127550 level=19 hash=e5fdf573bc5db7b4");
  CHECK(result(Mode::Remix, 1, 2000, 2) == "mode=remix seed=1 ticks=2000 score=3540 level=2 hash=0bf194974e25c3c3");
  CHECK(result(Mode::Remix, 3, 1000000, 2) == "mode=remix seed=3 ticks=35940 score=183740 level=24 hash=a6b097a7c6cee3ab");
  CHECK(result(Mode::Arcade, 1, 2000) == "mode=arcade seed=1 ticks=2000 score=510 level=1 hash=544ceaa40906c9e3");
  CHECK(result(Mode::Arcade, 2, 1000000) == "mode=arcade seed=2 ticks=58691 score=17260 level=18 hash=9686cdaec21d5e6f");
  // clang-format on
}

TEST_CASE("the bot plays well enough to show the game off") {
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    CHECK(play::simulate({{.seed = seed}}, 3 * 3600).header().level >= 3);
}
