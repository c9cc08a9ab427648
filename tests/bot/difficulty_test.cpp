#include "invaders/game/step.hpp"
#include "support/catch.hpp"
#include "support/difficulty.hpp"

// A sample of what `make bench ARGS=difficulty` measures over 200 seeds, to catch a gross change.
using namespace invaders;
using namespace invaders::test;
using game::Mode;

TEST_CASE("a human clears level 1 of classic and remix in time, and ends between levels 3 and 8") {
  const Careers careers = human_careers(GENERATE(Mode::Classic, Mode::Remix), {}, 15);
  CHECK(near(careers.quantile(&Career::first_level_took, 0.15), 75, 45));
  CHECK(near(careers.quantile(&Career::level), 5.5, 2.5));
}

TEST_CASE("a human lasts one to four minutes in swarm") {
  CHECK(near(human_careers(Mode::Swarm, {}, 15).quantile(&Career::lived), 150, 90));
}

TEST_CASE("doing nothing loses within four minutes, but never in a life's first second") {
  const Careers careers =
      camper_careers(GENERATE(from_range(game::all_modes)), {}, std::nullopt, 20);
  CHECK(careers.quantile(&Career::lived, 1) < 240);
  CHECK(careers.quantile(&Career::shortest_life, 0) > 1);
}

TEST_CASE("holding fire behind a bunker seldom gets past level 2") {
  const Careers careers =
      camper_careers(GENERATE(Mode::Classic, Mode::Remix), {}, game::units(675), 40);
  CHECK(careers.percent([](const Career& career) { return career.level > 2; }) <= 10);
}

TEST_CASE("the human bot does not answer a bomb in under 250 ms") {
  game::State calm = game::new_game({});
  calm.formations.clear();
  game::State threatened = calm;
  threatened.bombs.add({{calm.ship.x, game::units(380)}, {0, game::units(4)}});
  bot::Human first{1};
  bot::Human second{1};
  game::Ticks ticks = 0;
  while (ticks < 100 && first.play(calm) == second.play(threatened))
    ++ticks;
  CHECK(near(ticks, 20, 5));
}
