#include "invaders/store/totals.hpp"

#include <algorithm>
#include <limits>

namespace invaders::store {
namespace {

constexpr std::size_t most_latest_games = 16;

/// More than a lifetime's, and far from overflowing a sum.
constexpr std::int64_t largest_figure = 1'000'000'000'000'000;

/// Returns false unless there is a number for each of them.
template <class... Figures>
bool read_figures(std::string_view& line, Figures&... figures) {
  const auto read = [&](std::int64_t& figure) {
    const auto number = to_number(take_word(line), std::int64_t{0}, largest_figure);
    figure = number.value_or(0);
    return number.has_value();
  };
  return (read(figures) && ...);
}

/// Returns false if the line is damaged, and then changes nothing.
bool read_line(std::string_view line, Totals& totals) {
  const std::string_view kind = take_word(line);
  if (same_word(kind, "counted")) {
    const auto id = from_hex(line);
    if (id && totals.latest_games.size() < most_latest_games) totals.latest_games.push_back(*id);
    return id.has_value();
  }
  if (same_word(kind, "daily")) {
    const auto day = to_date(take_word(line));
    std::int64_t run = 0;
    std::int64_t longest = 0;
    if (!day || !read_figures(line, run, longest)) return false;
    std::tie(totals.last_daily, totals.run, totals.longest_run) = std::tuple{*day, run, longest};
    return true;
  }
  const auto mode = to_named(kind, game::all_modes);
  const auto revision = to_number(take_word(line), 1, std::numeric_limits<int>::max());
  ModeTotals sums;
  const bool whole = read_figures(line, sums.games, sums.seconds, sums.shots, sums.hits, sums.best,
                                  sums.best_level);
  const auto id = from_hex(line);
  if (!mode || !revision || !whole || !id) return false;
  sums.best_game_id = *id;
  totals.modes[{*mode, std::nullopt, *revision}] = sums;
  return true;
}

} // namespace

Result result_of(const Recording& recording, std::size_t player) {
  const game::Perspective view = recording.match().view(player);
  return {recording.info(), view.state.score(), view.state.level, view.state.tick,
          view.player.marksmanship};
}

void Totals::add(const Result& result) {
  const GameInfo& info = result.info;
  if (result.points == 0 || std::ranges::contains(latest_games, info.id)) return;
  if (latest_games.size() == most_latest_games) latest_games.erase(latest_games.begin());
  latest_games.push_back(info.id);

  ModeTotals& sums = modes[{info.setup.mode, std::nullopt, info.setup.revision}];
  ++sums.games;
  sums.seconds += game::whole_seconds(result.ticks).count();
  sums.shots += result.marksmanship.shots;
  sums.hits += result.marksmanship.hits;
  if (info.ranking != Ranking::None && !info.setup.together && result.points > sums.best)
    std::tie(sums.best, sums.best_level, sums.best_game_id) =
        std::tuple{result.points, result.level, info.id};

  // A day that is long before the last one shows that the clock was wrong then.
  const bool is_late =
      info.date <= last_daily && last_daily - info.date < ScoreBook::daily_tables_last;
  if (info.ranking != Ranking::Daily || is_late) return;
  run = run_of_days(info.date) + 1;
  last_daily = info.date;
  longest_run = std::max(longest_run, run);
}

std::int64_t Totals::run_of_days(Date today) const {
  return today == last_daily || today == last_daily + std::chrono::days{1} ? run : 0;
}

TotalsReading read_totals(std::string_view text) {
  Lines lines{text.substr(0, largest_totals_bytes)};
  TotalsReading reading;
  reading.damaged = !totals_format.is_signature(lines.next().value_or(""));
  bool ended = false;
  while (const std::optional<std::string_view> line = lines.next()) {
    ended = same_word(*line, "end");
    if (!ended && !read_line(*line, reading.totals)) reading.damaged = true;
  }
  reading.damaged = reading.damaged || !ended;
  return reading;
}

std::string to_text(const Totals& totals) {
  std::string text = totals_format.signature();
  for (const auto& [table, sums] : totals.modes) {
    text.append(name_of(table.mode))
        .append(numbers_text(table.revision, sums.games, sums.seconds, sums.shots, sums.hits,
                             sums.best, sums.best_level))
        .append(' ' + to_hex(sums.best_game_id) + '\n');
  }
  if (totals.run > 0)
    text += "daily " + date_text(totals.last_daily) + numbers_text(totals.run, totals.longest_run) +
            '\n';
  for (const std::uint64_t id : totals.latest_games)
    text += "counted " + to_hex(id) + '\n';
  return text + "end\n";
}

} // namespace invaders::store
