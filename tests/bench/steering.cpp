#include "bench/bench.hpp"
#include "support/difficulty.hpp"

#include <cmath>
#include <future>
#include <print>

namespace invaders::bench {
namespace {

constexpr std::uint64_t usual_seeds = 200;

/// Remix's scores fall into two groups with the median between them, so it settles slowly.
constexpr std::uint64_t many_seeds = 2000;

constexpr std::array repeat_delays{250ms, 500ms, 660ms};

double median_score(game::Mode mode, bot::Equipment equipment, std::uint64_t seeds = usual_seeds) {
  return test::human_results(mode, {}, seeds, equipment).quantile(&test::GameResult::score);
}

/// One mode's column: the median with key-up, and each scheme's as a share of it.
std::vector<std::string> column_for(game::Mode mode) {
  const double with_releases = median_score(mode, {{.reports_releases = true}});
  std::vector cells{std::to_string(std::lround(with_releases))};
  const auto percent = [&](bot::Equipment equipment) {
    return std::to_string(std::lround(100 * median_score(mode, equipment) / with_releases));
  };
  cells.push_back(percent({{.reports_releases = true}, {.autofire = true}}));
  for (const input::KeyStyle style : input::all_key_styles) {
    for (const bool autofire : {false, true}) {
      std::string& cell = cells.emplace_back();
      for (const Duration delay : repeat_delays)
        cell += (cell.empty() ? "" : " / ") + percent({{delay}, {style, autofire}});
    }
  }
  const double settled = median_score(mode, {{.reports_releases = true}}, many_seeds);
  std::string& cell = cells.emplace_back();
  for (const Duration delay : repeat_delays)
    cell += (cell.empty() ? "" : " / ") +
            std::to_string(std::lround(100 * median_score(mode, {{delay}}, many_seeds) / settled));
  return cells;
}

} // namespace

void steering() {
  std::vector<std::string> rows{"key-up, median score", "key-up, autofire, %"};
  for (const input::KeyStyle style : input::all_key_styles) {
    for (const char* fire : {", %", ", autofire, %"})
      rows.push_back(std::string{name_of(style)} + fire);
  }
  rows.emplace_back("auto, 2000 seeds, %");
  std::vector<std::shared_future<std::vector<std::string>>> columns;
  std::print("{:22}", "250 / 500 / 660 ms");
  for (const game::Mode mode : game::all_modes) {
    columns.push_back(std::async(std::launch::async, column_for, mode).share());
    std::print(" | {:15}", name_of(mode));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::print("\n{:22}", rows[row]);
    for (const auto& column : columns)
      std::print(" | {:15}", column.get()[row]);
  }
  std::println("");
}

} // namespace invaders::bench
