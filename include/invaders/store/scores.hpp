#pragma once

#include "invaders/store/replay.hpp"

#include <map>
#include <vector>

namespace invaders::store {

/// A score table. Each revision of each mode has one, one for pairs, and one for each day.
struct Table {
  game::Mode mode = game::Mode::Classic;
  std::optional<Date> day{};
  int revision = latest_revision(mode);
  bool together = false;

  friend bool operator==(const Table&, const Table&) = default;

  /// The order in which they are shown: those of all time, and then the days from the latest.
  friend bool operator<(const Table& a, const Table& b) {
    const Date a_day = a.day.value_or(Date::max());
    const Date b_day = b.day.value_or(Date::max());
    return std::tie(b_day, a.together, a.mode, b.revision) <
           std::tie(a_day, b.together, b.mode, a.revision);
  }
};

struct Score {
  Table table;
  std::int64_t points = 0;
  int level = 1;
  Date date{};
  std::uint64_t game_id = 0; ///< Names its replay.
  int player = 1;
  std::string name{};

  friend bool operator==(const Score&, const Score&) = default;
};

Table table_of(const GameInfo& info);

/// What a game has earned: nothing unless it is ranked, and nothing for no points.
std::vector<Score> scores_of(const Recording& recording);

/// The name under which a player's score, or their pair's, is entered.
std::string entered_name(const GameInfo& info, std::size_t player = 0);

/// Which of a table's scores are shown and ranked.
enum class Listing : std::uint8_t { TenBestGames, BestOfEachName };

/// A name's best score in a table, and its place among `of` rows.
struct Standing {
  Score best;
  int rank = 0;
  int of = 0;
};

/// Each table keeps its ten best games and the best game of each name, so either listing is whole.
class ScoreBook {
public:
  static constexpr std::size_t places = 10;
  static constexpr std::size_t most_names = 1000;
  static constexpr std::chrono::days daily_tables_last{30};

  ScoreBook() = default;
  explicit ScoreBook(std::vector<Score> scores);

  /// Takes the place of any earlier entry for the same game and player. Of equal scores, the
  /// earlier stays ahead.
  void enter(const Score& score);

  void remove(std::uint64_t game_id);

  /// Daily tables before the latest two keep only ten names.
  /// The latest thirty days that have tables stay in any case, because a clock may be wrong.
  void drop_old_days(Date today);

  /// The listing's rows, best first. They last until the book changes.
  [[nodiscard]] std::vector<const Score*> ranked(const Table& table) const;

  /// The first ten of them.
  [[nodiscard]] std::vector<Score> top(const Table& table) const;
  [[nodiscard]] std::int64_t best(const Table& table) const;
  [[nodiscard]] std::vector<Table> tables() const;

  /// From 1; none if it is not in the listing. With no `player`, the better of the game's two.
  [[nodiscard]] std::optional<int> rank_of(const Table& table, std::uint64_t game_id,
                                           std::optional<int> player = {}) const;
  [[nodiscard]] std::optional<Standing> standing_of(const Table& table,
                                                    std::string_view name) const;

  [[nodiscard]] bool mentions(std::uint64_t game_id) const;
  [[nodiscard]] std::vector<Score> all() const;

  friend bool operator==(const ScoreBook&, const ScoreBook&) = default;

  Listing listing = Listing::TenBestGames;

private:
  std::map<Table, std::vector<Score>> tables_; ///< None is empty.
};

/// Above what full tables take. The rest of a larger file counts as damage.
inline constexpr std::size_t largest_scores_bytes = std::size_t{4} << 20U;

struct ScoreReading {
  ScoreBook book; ///< All that was readable.
  bool damaged = false;
};

/// Throws NewerFormat.
ScoreReading read_scores(std::string_view text);

std::string to_text(const ScoreBook& book);

} // namespace invaders::store
