#include "bench/bench.hpp"
#include "invaders/bot/expert.hpp"
#include "support/difficulty.hpp"

#include <print>

namespace invaders::bench {
namespace {

using test::GameResult;

constexpr std::uint64_t campaign_seeds = 200;

void print_row(std::string_view player, game::ShipKind ship, const test::GameResults& results) {
  std::print("{:16} {:8}", player, name_of(ship));
  for (const int level : {1, 5, 10, 15, 20})
    std::print(" {:7.1f}%",
               results.percent([=](const GameResult& result) { return result.level > level; }));
  std::println(" {:8.0f} {:8.0f}", results.quantile(&GameResult::level),
               results.quantile(&GameResult::score));
}

} // namespace

void campaign() {
  constexpr auto remix = game::Mode::Remix;
  std::println(
      "player           ship      level 1   boss 1   boss 2   boss 3   ending    level    score");
  for (const game::ShipKind ship : game::all_ships)
    print_row("human", ship, test::human_results(remix, ship, campaign_seeds));
  print_row("human, autofire", {},
            test::human_results(remix, {}, campaign_seeds, {.assists = {.autofire = true}}));
  print_row(
      "human, releases", {},
      test::human_results(remix, {}, campaign_seeds, {.keyboard = {.reports_releases = true}}));
  for (const game::ShipKind ship : game::all_ships) {
    test::GameResults results;
    for (std::uint64_t seed = 0; seed < campaign_seeds; ++seed) {
      bot::Expert expert;
      results.all.push_back(test::result_of(
          {remix, seed, ship}, [&](const game::State& state) { return expert.play(state); }));
    }
    print_row("expert", ship, results);
  }
}

} // namespace invaders::bench
