#include "invaders/game/rules.hpp"
#include "support/catch.hpp"
#include "support/difficulty.hpp"

// A sample of what `make bench ARGS=difficulty` measures over 200 seeds, to catch a gross change.
using namespace invaders;
using namespace invaders::test;
using game::Mode;

namespace {

/// The rules' targets are for a player who taps. Better steering goes further.
constexpr bot::Equipment tapping{.assists = {.keys = input::KeyStyle::Hold}};

} // namespace

TEST_CASE("a human clears level 1 of classic in time, and ends between levels 3 and 8") {
  const GameResults results = human_results(Mode::Classic, {}, 15, tapping);
  CHECK(near(results.quantile(&GameResult::first_level_took, 0.15), 75, 45));
  CHECK(near(results.quantile(&GameResult::level), 5.5, 2.5));
}

TEST_CASE("in remix a human mostly beats the first boss, and ends in the second or third world") {
  const GameResults results = human_results(Mode::Remix, {}, 20);
  CHECK(results.percent([](const GameResult& result) { return result.level > 1; }) >= 90);
  CHECK(results.percent([](const GameResult& result) { return result.level > 5; }) >= 60);
  CHECK(near(results.quantile(&GameResult::level), 10.5, 4.5));
}

TEST_CASE("a human lasts one to four minutes in swarm") {
  CHECK(near(human_results(Mode::Swarm, {}, 15, tapping).quantile(&GameResult::lived), 150, 90));
}

TEST_CASE("the default steering takes a human further in classic than --keys hold does") {
  CHECK(human_results(Mode::Classic, {}, 15).quantile(&GameResult::score) >
        1.5 * human_results(Mode::Classic, {}, 15, tapping).quantile(&GameResult::score));
}

TEST_CASE("a pair lasts about as long as a player alone") {
  const Mode mode = GENERATE(Mode::Classic, Mode::Swarm, Mode::Remix);
  const double alone = human_results(mode, {}, 11).quantile(&GameResult::lived);
  CHECK(near(pair_results(mode, 11).quantile(&GameResult::lived), alone, alone / 2));
}

TEST_CASE("doing nothing loses within four minutes, but never in a life's first second") {
  const GameResults results =
      camper_results(GENERATE(from_range(game::all_modes)), {}, std::nullopt, 20);
  CHECK(results.quantile(&GameResult::lived, 1) < 240);
  CHECK(results.quantile(&GameResult::shortest_life, 0) > 1);
}

TEST_CASE("holding fire behind a bunker seldom gets past level 2") {
  const GameResults results =
      camper_results(GENERATE(Mode::Classic, Mode::Remix), {}, game::units(675), 40);
  CHECK(results.percent([](const GameResult& result) { return result.level > 2; }) <= 10);
}

TEST_CASE("the human bot does not answer a bomb in under 250 ms") {
  game::State calm = game::new_game({});
  calm.formations.clear();
  game::State threatened = calm;
  threatened.bombs.add({{calm.players[0].ship.x, game::units(380)}, {0, game::units(4)}});
  bot::Human first{1};
  bot::Human second{1};
  game::Ticks ticks = 0;
  while (ticks < 100 && first.play(calm) == second.play(threatened))
    ++ticks;
  CHECK(near(ticks, 20, 5));
}
