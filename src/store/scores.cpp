#include "invaders/store/scores.hpp"

#include <algorithm>
#include <format>
#include <limits>
#include <ranges>
#include <set>
#include <span>
#include <unordered_set>

namespace invaders::store {
namespace {

/// Shows that the file was not cut off between two lines.
constexpr std::string_view last_line = "end";

/// A revision far above any that there will be. A later release's tables are kept as they are.
constexpr int highest_revision = 999;

constexpr std::string_view pair_word = "together";

/// Sorts a table, and drops what neither listing needs.
void sort_and_trim(std::vector<Score>& table, std::size_t most_names = ScoreBook::most_names) {
  std::ranges::stable_sort(table, std::greater{}, &Score::points);
  std::set<std::pair<std::uint64_t, int>> games;
  std::unordered_set<std::string> names;
  std::vector<Score> kept;
  for (Score& score : table) {
    if (!games.emplace(score.game_id, score.player).second) continue;
    const bool is_best_of_name = names.size() < most_names && names.insert(score.name).second;
    if (is_best_of_name || kept.size() < ScoreBook::places) kept.push_back(std::move(score));
  }
  table = std::move(kept);
}

std::optional<Score> read_score(std::string_view line) {
  const auto mode = to_named(take_word(line), game::all_modes);
  // Version 1 has no revision.
  const bool has_revision = !line.empty() && line[0] >= '0' && line[0] <= '9';
  const auto revision = has_revision ? to_number(take_word(line), 1, highest_revision) : 1;
  const std::string_view kind = take_word(line);
  const bool together = same_word(kind, pair_word);
  const auto ranking =
      together ? Ranking::AllTime : to_named(kind, std::array{Ranking::AllTime, Ranking::Daily});
  const auto points =
      to_number(take_word(line), std::int64_t{0}, std::numeric_limits<std::int64_t>::max());
  const auto level = to_number(take_word(line), 1, std::numeric_limits<int>::max());
  const auto date = to_date(take_word(line));
  const auto id = from_hex(take_word(line));
  const auto player = to_number(take_word(line), 1, 2);
  if (!mode || !revision || !ranking || !points || !level || !date || !id || !player)
    return std::nullopt;
  return Score{{*mode, ranking == Ranking::Daily ? date : std::nullopt, *revision, together},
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
          info.setup.revision, info.setup.together};
}

std::string entered_name(const GameInfo& info, std::size_t player) {
  if (!info.setup.together) return clean_name(info.name_at(player));
  // In order, so that a pair has one name whoever opens the game.
  const auto [first, second] = std::minmax(info.name_at(0), info.name_at(1));
  return clean_name(first + " & " + second);
}

std::vector<Score> scores_of(const Recording& recording) {
  const GameInfo& info = recording.info();
  const game::Match& match = recording.match();
  std::vector<Score> scores;
  for (std::size_t player = 0; player < (info.setup.together ? 1 : match.player_count());
       ++player) {
    const game::State& state = match.view(player).state;
    if (info.ranking == Ranking::None || state.score() == 0) continue;
    scores.push_back({table_of(info), state.score(), state.level, info.date, info.id,
                      static_cast<int>(player) + 1, entered_name(info, player)});
  }
  return scores;
}

ScoreBook::ScoreBook(std::vector<Score> scores) {
  for (Score& score : scores)
    tables_[score.table].push_back(std::move(score));
  for (auto& [table, rows] : tables_)
    sort_and_trim(rows);
}

void ScoreBook::enter(const Score& score) {
  std::vector<Score>& table = tables_[score.table];
  table.push_back(score);
  sort_and_trim(table);
}

void ScoreBook::remove(std::uint64_t game_id) {
  for (auto& [table, rows] : tables_)
    std::erase_if(rows, [game_id](const Score& score) { return score.game_id == game_id; });
  std::erase_if(tables_, [](const auto& entry) { return entry.second.empty(); });
}

void ScoreBook::drop_old_days(Date today) {
  std::set<Date, std::greater<>> days;
  for (auto& [table, rows] : tables_) {
    if (table.day) days.insert(*table.day);
    // The latest two days stay whole, because a clock may be wrong.
    if (table.day && days.size() > 2) sort_and_trim(rows, places);
  }
  if (std::ssize(days) <= daily_tables_last.count()) return;
  const Date last_dropped =
      std::min(today - daily_tables_last, *std::next(days.begin(), daily_tables_last.count()));
  std::erase_if(tables_, [&](const auto& entry) {
    return entry.first.day && *entry.first.day <= last_dropped;
  });
}

std::vector<const Score*> ScoreBook::ranked(const Table& table) const {
  const auto entry = tables_.find(table);
  if (entry == tables_.end()) return {};
  const std::span rows{entry->second};
  std::vector<const Score*> listed;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    // Only the ten best games can repeat a name.
    const bool repeats =
        index < places && std::ranges::contains(rows.first(index), rows[index].name, &Score::name);
    if (listing == Listing::TenBestGames ? index < places : !repeats)
      listed.push_back(&rows[index]);
  }
  return listed;
}

std::vector<Score> ScoreBook::top(const Table& table) const {
  std::vector<Score> first;
  for (const Score* score : ranked(table)) {
    if (first.size() < places) first.push_back(*score);
  }
  return first;
}

std::int64_t ScoreBook::best(const Table& table) const {
  const auto entry = tables_.find(table);
  return entry == tables_.end() ? 0 : entry->second.front().points;
}

std::vector<Table> ScoreBook::tables() const {
  return tables_ | std::views::keys | std::ranges::to<std::vector>();
}

std::optional<int> ScoreBook::rank_of(const Table& table, std::uint64_t game_id,
                                      std::optional<int> player) const {
  for (int rank = 1; const Score* score : ranked(table)) {
    if (score->game_id == game_id && score->player == player.value_or(score->player)) return rank;
    ++rank;
  }
  return std::nullopt;
}

std::optional<Standing> ScoreBook::standing_of(const Table& table, std::string_view name) const {
  const std::vector<const Score*> rows = ranked(table);
  const auto found = std::ranges::find(rows, name, &Score::name);
  if (found == rows.end()) return std::nullopt;
  return Standing{**found, static_cast<int>(found - rows.begin()) + 1,
                  static_cast<int>(rows.size())};
}

bool ScoreBook::mentions(std::uint64_t game_id) const {
  return std::ranges::any_of(tables_, [&](const auto& entry) {
    return std::ranges::contains(entry.second, game_id, &Score::game_id);
  });
}

std::vector<Score> ScoreBook::all() const {
  return tables_ | std::views::values | std::views::join | std::ranges::to<std::vector>();
}

ScoreReading read_scores(std::string_view text) {
  ScoreReading reading{{}, text.size() > largest_scores_bytes};
  Lines lines{text.substr(0, largest_scores_bytes)};
  std::vector<Score> scores;
  bool signed_first = false;
  bool ended = false;
  for (bool first = true; const std::optional<std::string_view> line = lines.next();
       first = false) {
    ended = same_word(*line, last_line);
    if (first && scores_format.is_signature(*line)) {
      signed_first = true;
    } else if (std::optional<Score> score = read_score(*line)) {
      scores.push_back(std::move(*score));
    } else if (!ended) {
      reading.damaged = true;
    }
  }
  reading.book = ScoreBook{std::move(scores)};
  reading.damaged = reading.damaged || !signed_first || !ended;
  return reading;
}

std::string to_text(const ScoreBook& book) {
  std::string text = scores_format.signature();
  for (const Score& score : book.all()) {
    const Table& table = score.table;
    const std::string_view kind =
        table.together ? pair_word : name_of(table.day ? Ranking::Daily : Ranking::AllTime);
    text += std::format("{} {} {} {} {} {} {} {} {}\n", name_of(table.mode), table.revision, kind,
                        score.points, score.level, date_text(score.date), to_hex(score.game_id),
                        score.player, score.name);
  }
  return text.append(last_line) += '\n';
}

} // namespace invaders::store
