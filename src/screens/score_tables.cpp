#include "invaders/screens/score_tables.hpp"

#include "invaders/base/utf8.hpp"

#include <format>
#include <utility>

namespace invaders::screens {
namespace {

constexpr int table_name_columns = 15;

/// The name comes last, so that no script, wide or right to left, can disturb the columns.
std::string figures_of(const store::Score& score, int place) {
  const std::string rank = pad_left(std::to_string(place), 2);
  return rank + pad_left(std::to_string(score.points), 10 - width_of(rank)) +
         pad_left("L" + std::to_string(score.level), 5) + ' ' + date_text(score.date) + ' ';
}

std::string player_suffix(const store::Score& score) {
  return score.player == 2 ? " (2)" : "";
}

} // namespace

std::string title_of(const store::Table& table) {
  const bool current = table.revision == latest_revision(table.mode);
  return upper_case(name_of(table.mode)) + (table.together ? " TOGETHER" : "") +
         (current ? "" : ", RULES " + std::to_string(table.revision)) +
         (table.day ? ", DAILY " + date_text(*table.day) : "");
}

std::string score_line(const store::Score& score, int place, int columns) {
  std::string line = figures_of(score, place);
  if (columns < score_columns) line.resize(line.size() - date_text(score.date).size() - 1);
  const std::string suffix = player_suffix(score);
  return line + clipped(score.name, table_name_columns - width_of(suffix)) + suffix;
}

std::vector<render::Line> table_lines(const store::ScoreBook& book, const store::Table& table,
                                      std::optional<std::uint64_t> game_id) {
  std::vector<render::Line> lines;
  for (const store::Score& score : book.top(table)) {
    if (lines.empty()) lines.push_back({"TOP TEN: " + title_of(table), render::Colour::Cyan});
    lines.push_back({score_line(score, static_cast<int>(lines.size()), score_columns),
                     score.game_id == game_id ? render::Colour::Green : render::Colour::Grey});
    if (score.game_id == game_id) lines.back().text.replace(2, 1, "*");
  }
  return lines;
}

std::string standing_line(const store::ScoreBook& book, const store::Table& table,
                          std::string_view name) {
  const std::optional<store::Standing> own = book.standing_of(table, name);
  return own ? std::format("Your best: {}, rank {} of {}", own->best.points, own->rank, own->of)
             : "";
}

std::string print_tables(const store::ScoreBook& book, Date today, bool every_day,
                         std::string_view own_name) {
  const Date first_day =
      every_day ? today - store::ScoreBook::daily_tables_last + std::chrono::days{1} : today;
  std::string text;
  for (const store::Table& table : book.tables()) {
    if (table.day ? table.day < first_day || table.day > today : every_day) continue;
    text += (text.empty() ? "" : "\n") + title_of(table) +
            "\n    score level date       replay           name\n";
    for (int place = 0; const store::Score* score : book.ranked(table)) {
      if (std::cmp_greater(++place, store::ScoreBook::places) && score->name != own_name) continue;
      text += figures_of(*score, place) + to_hex(score->game_id) + ' ' + printable(score->name) +
              player_suffix(*score) + '\n';
    }
  }
  return text.empty() ? "No scores yet.\n" : text;
}

} // namespace invaders::screens
