#include "invaders/store/scores.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace invaders::store {
namespace {

/// Shows that the file was not cut off between two lines.
constexpr std::string_view last_line = "end";

/// Far above any that there will be. A later release's tables are kept as they are.
constexpr int highest_revision = 999;

template <class Value, class Field>
std::optional<int> rank_in(const std::vector<Score>& top, const Value& value, Field field) {
  const auto found = std::ranges::find(top, value, field);
  return found == top.end() ? std::nullopt
                            : std::optional{static_cast<int>(found - top.begin()) + 1};
}

std::optional<Score> read_score(std::string_view line) {
  const auto mode = to_named(take_word(line), game::all_modes);
  // Version 1 has no revision.
  const bool has_revision = !line.empty() && line[0] >= '0' && line[0] <= '9';
  const auto revision = has_revision ? to_number(take_word(line), 1, highest_revision) : 1;
  const auto ranking = to_named(take_word(line), std::array{Ranking::AllTime, Ranking::Daily});
  const auto points =
      to_number(take_word(line), std::int64_t{0}, std::numeric_limits<std::int64_t>::max());
  const auto level = to_number(take_word(line), 1, std::numeric_limits<int>::max());
  const auto date = to_date(take_word(line));
  const auto id = from_hex(take_word(line));
  const auto player = to_number(take_word(line), 1, 2);
  if (!mode || !revision || !ranking || !points || !level || !date || !id || !player)
    return std::nullopt;
  return Score{{*mode, ranking == Ranking::Daily ? date : std::nullopt, *revision},
               *points,
               *level,
               *date,
               *id,
               *player,
               clean_name(line)};
}

} // namespace

Table table_of(const GameInfo& info) {
  return {info.setup.mode, info.ranking == Ranking::Daily ? std::optional{info.date} : std::nullopt,
          info.setup.revision};
}

std::vector<Score> scores_of(const Recording& recording) {
  const GameInfo& info = recording.info();
  std::vector<Score> scores;
  int player = 0;
  for (const game::State& state : recording.match().players()) {
    ++player;
    if (info.ranking == Ranking::None || state.score == 0) continue;
    scores.push_back(
        {table_of(info), state.score, state.level, info.date, info.id, player,
         clean_name(player == 2 && !info.second_name.empty() ? info.second_name : info.name)});
  }
  return scores;
}

void ScoreBook::enter(const Score& score) {
  std::vector<Score>& table = tables_[score.table];
  const auto earlier = std::find_if(table.begin(), table.end(), [&](const Score& other) {
    return other.game_id == score.game_id && other.player == score.player;
  });
  if (earlier != table.end() && earlier->points >= score.points) return;
  if (earlier != table.end()) table.erase(earlier);

  const auto stays_ahead = [&](const Score& other) { return other.points >= score.points; };
  table.insert(std::partition_point(table.begin(), table.end(), stays_ahead), score);
  if (table.size() > places) table.pop_back();
}

void ScoreBook::drop_old_days(Date today) {
  std::set<Date, std::greater<>> days;
  for (const auto& [table, top] : tables_) {
    if (table.day) days.insert(*table.day);
  }
  if (std::ssize(days) <= daily_tables_last.count()) return;
  const Date last_dropped =
      std::min(today - daily_tables_last, *std::next(days.begin(), daily_tables_last.count()));
  std::erase_if(tables_, [&](const auto& entry) {
    return entry.first.day && *entry.first.day <= last_dropped;
  });
}

std::vector<Score> ScoreBook::top(const Table& table) const {
  const auto entry = tables_.find(table);
  return entry == tables_.end() ? std::vector<Score>{} : entry->second;
}

std::int64_t ScoreBook::best(const Table& table) const {
  const auto entry = tables_.find(table);
  return entry == tables_.end() ? 0 : entry->second.front().points;
}

std::vector<Table> ScoreBook::tables() const {
  std::vector<Table> all;
  all.reserve(tables_.size());
  for (const auto& [table, top] : tables_)
    all.push_back(table);
  return all;
}

std::optional<int> ScoreBook::rank_of(const Table& table, std::uint64_t game_id) const {
  return rank_in(top(table), game_id, &Score::game_id);
}

std::optional<int> ScoreBook::rank_of(const Table& table, std::string_view name) const {
  return rank_in(top(table), name, &Score::name);
}

bool ScoreBook::mentions(std::uint64_t game_id) const {
  return std::ranges::any_of(tables_, [&](const auto& entry) {
    return std::ranges::count(entry.second, game_id, &Score::game_id) > 0;
  });
}

std::vector<Score> ScoreBook::all() const {
  std::vector<Score> scores;
  for (const auto& [table, top] : tables_)
    scores.insert(scores.end(), top.begin(), top.end());
  return scores;
}

ScoreReading read_scores(std::string_view text) {
  ScoreReading reading{{}, text.size() > largest_scores_bytes};
  Lines lines{text.substr(0, largest_scores_bytes)};
  bool signed_first = false;
  bool ended = false;
  for (bool first = true; const std::optional<std::string_view> line = lines.next();
       first = false) {
    ended = same_word(*line, last_line);
    if (first && scores_format.is_signature(*line)) {
      signed_first = true;
    } else if (const std::optional<Score> score = read_score(*line)) {
      reading.book.enter(*score);
    } else if (!ended) {
      reading.damaged = true;
    }
  }
  reading.damaged = reading.damaged || !signed_first || !ended;
  return reading;
}

std::string to_text(const ScoreBook& book) {
  std::string text = scores_format.signature();
  for (const Score& score : book.all()) {
    for (const std::string& word :
         {std::string{name_of(score.table.mode)}, std::to_string(score.table.revision),
          std::string{name_of(score.table.day ? Ranking::Daily : Ranking::AllTime)},
          std::to_string(score.points), std::to_string(score.level), date_text(score.date),
          to_hex(score.game_id), std::to_string(score.player)}) {
      text.append(word) += ' ';
    }
    text.append(score.name) += '\n';
  }
  return text.append(last_line) += '\n';
}

} // namespace invaders::store
