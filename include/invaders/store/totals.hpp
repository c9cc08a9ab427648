#pragma once

#include "invaders/store/scores.hpp"

namespace invaders::store {

/// How a game has gone for one of its players.
struct Result {
  GameInfo info;
  std::int64_t points = 0;
  int level = 1;
  game::Ticks ticks = 0;
  game::Marksmanship marksmanship;
};

Result result_of(const Recording& recording, std::size_t player = 0);

/// One player's, in one revision of a mode. Only a ranked game for one ship can be the best.
struct ModeTotals {
  std::int64_t games = 0;
  std::int64_t seconds = 0;
  std::int64_t shots = 0;
  std::int64_t hits = 0;
  std::int64_t best = 0;
  std::int64_t best_level = 0;
  std::uint64_t best_game_id = 0;

  friend bool operator==(const ModeTotals&, const ModeTotals&) = default;
};

/// All that one player has played.
struct Totals {
  /// A game that is added again, as when a save is tried again, counts once.
  void add(const Result& result);

  /// Days in a row with a daily game, up to today or yesterday.
  [[nodiscard]] std::int64_t run_of_days(Date today) const;

  friend bool operator==(const Totals&, const Totals&) = default;

  std::map<Table, ModeTotals> modes; ///< By their tables of all time.
  Date last_daily{};
  std::int64_t run = 0; ///< Of days, up to `last_daily`.
  std::int64_t longest_run = 0;
  std::vector<std::uint64_t> latest_games;
};

inline constexpr std::size_t largest_totals_bytes = std::size_t{64} * 1024;

struct TotalsReading {
  Totals totals; ///< All that was readable.
  bool damaged = false;
};

/// Throws NewerFormat.
TotalsReading read_totals(std::string_view text);

std::string to_text(const Totals& totals);

} // namespace invaders::store
