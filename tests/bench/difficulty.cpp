#include "support/difficulty.hpp"
#include "bench/bench.hpp"

#include <print>

namespace invaders::bench {

void difficulty() {
  using test::GameResult;
  constexpr std::uint64_t seeds = 200;
  std::println("{:16} {:>8} {:>9} {:>8} {:>7} {:>7} {:>9} {:>8} {:>10}", "", "clears", "level 1",
               "median", "median", "median", "shortest", "idle", "camper past");
  std::println("{:16} {:>8} {:>9} {:>8} {:>7} {:>7} {:>9} {:>8} {:>10}", "mode, ship", "1 in time",
               "median s", "life s", "level", "score", "life s", "most s", "level 2");
  for (const game::Mode mode : game::all_modes) {
    for (const game::ShipKind ship : game::all_ships) {
      if (game::rules_of(game::Setup{mode}).own_ship != nullptr && ship != game::ShipKind::Fighter)
        continue;
      const test::GameResults human = test::human_results(mode, ship, seeds);
      const test::GameResults idle = test::camper_results(mode, ship, std::nullopt, seeds);
      double best_camper = 0;
      for (int x = 25; x < 800; x += 25) {
        const test::GameResults camper =
            test::camper_results(mode, ship, x * game::one_unit, seeds);
        best_camper = std::max(
            best_camper, camper.percent([](const GameResult& result) { return result.level > 2; }));
      }
      const auto in_time = [](const GameResult& result) {
        return result.first_level_took >= 30 && result.first_level_took <= 120;
      };
      std::println("{:8}{:8} {:7.1f}% {:9.0f} {:8.0f} {:7.0f} {:7.0f} {:9.2f} {:8.0f} {:9.1f}%",
                   name_of(mode), name_of(ship), human.percent(in_time),
                   human.quantile(&GameResult::first_level_took),
                   human.quantile(&GameResult::lived), human.quantile(&GameResult::level),
                   human.quantile(&GameResult::score),
                   std::min(human.quantile(&GameResult::shortest_life, 0),
                            idle.quantile(&GameResult::shortest_life, 0)),
                   idle.quantile(&GameResult::lived, 1), best_camper);
    }
  }
}

void pairs() {
  using test::GameResult;
  constexpr std::uint64_t seeds = 200;
  std::println("{:16} {:>10} {:>8} {:>7} {:>7} {:>8}", "medians", "level 1, s", "game, s", "level",
               "score", "past 20");
  const auto print = [](game::Mode mode, const char* who, const test::GameResults& results) {
    std::println("{:8}{:8} {:10.0f} {:8.0f} {:7.0f} {:7.0f} {:7.1f}%", name_of(mode), who,
                 results.quantile(&GameResult::first_level_took),
                 results.quantile(&GameResult::lived), results.quantile(&GameResult::level),
                 results.quantile(&GameResult::score),
                 results.percent([](const GameResult& result) { return result.level > 20; }));
  };
  for (const game::Mode mode : game::all_modes) {
    if (!game::rules_of(game::Setup{mode}).pair) continue;
    print(mode, "alone", test::human_results(mode, {}, seeds));
    print(mode, "pair", test::pair_results(mode, seeds));
  }
}

} // namespace invaders::bench
