#include "invaders/screens/score_tables.hpp"

#include "invaders/base/utf8.hpp"

namespace invaders::screens {
namespace {

constexpr int name_columns = 15;

std::string title_of(const store::Table& table) {
  return upper_case(name_of(table.mode)) + (table.day ? ", DAILY " + date_text(*table.day) : "");
}

/// The name comes last, so that no script, wide or right to left, can disturb the columns.
std::string figures_of(const store::Score& score, int place) {
  return pad_left(std::to_string(place), 2) + pad_left(std::to_string(score.points), 8) +
         pad_left("L" + std::to_string(score.level), 5) + ' ' + date_text(score.date) + ' ';
}

std::string player_suffix(const store::Score& score) {
  return score.player == 2 ? " (2)" : "";
}

} // namespace

std::vector<render::Line> table_lines(const store::ScoreBook& book, const store::Table& table,
                                      std::optional<std::uint64_t> game_id) {
  std::vector<render::Line> lines;
  for (const store::Score& score : book.top(table)) {
    if (lines.empty()) lines.push_back({"TOP TEN: " + title_of(table), render::Colour::Cyan});
    const std::string suffix = player_suffix(score);
    lines.push_back({figures_of(score, static_cast<int>(lines.size())) +
                         clipped(score.name, name_columns - width_of(suffix)) + suffix,
                     score.game_id == game_id ? render::Colour::Green : render::Colour::Grey});
    if (score.game_id == game_id) lines.back().text.replace(2, 1, "*");
  }
  return lines;
}

std::string print_tables(const store::ScoreBook& book, Date today, bool every_day) {
  std::string text;
  const auto add_tables = [&](std::optional<Date> day) {
    for (const game::Mode mode : game::all_modes) {
      int place = 0;
      for (const store::Score& score : book.top({mode, day})) {
        if (place == 0)
          text += (text.empty() ? "" : "\n") + title_of(score.table) +
                  "\n    score level date       replay           name\n";
        text += figures_of(score, ++place) + to_hex(score.game_id) + ' ' + printable(score.name) +
                player_suffix(score) + '\n';
      }
    }
  };
  if (!every_day) add_tables(std::nullopt);
  for (std::chrono::days age{};
       age < (every_day ? store::ScoreBook::daily_tables_last : std::chrono::days{1}); ++age)
    add_tables(today - age);
  return text.empty() ? "No scores yet.\n" : text;
}

} // namespace invaders::screens
