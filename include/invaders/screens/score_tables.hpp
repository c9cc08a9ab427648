#pragma once

#include "invaders/render/panel.hpp"
#include "invaders/store/scores.hpp"

namespace invaders::screens {

inline constexpr int score_columns = 42;

std::string title_of(const store::Table& table);

/// With fewer than `score_columns`, the date is left out.
std::string score_line(const store::Score& score, int place, int columns);

/// A heading and up to ten lines of at most 42 columns, with one game's scores picked out.
std::vector<render::Line> table_lines(const store::ScoreBook& book, const store::Table& table,
                                      std::optional<std::uint64_t> game_id = {});

/// A name's rank and best in a table, in one line; empty if it has none.
std::string standing_line(const store::ScoreBook& book, const store::Table& table,
                          std::string_view name);

/// For `--scores`: every mode's table and today's, or else every day's that is kept.
/// The row of `own_name` is added wherever it is not among the ten.
std::string print_tables(const store::ScoreBook& book, Date today, bool every_day,
                         std::string_view own_name = {});

} // namespace invaders::screens
