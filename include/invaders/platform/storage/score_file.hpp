#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/messages.hpp"

namespace invaders::platform {

/// What all players of a data folder share: the tables, their replays and the last game.
class ScoreFile {
public:
  explicit ScoreFile(Path data_folder) : folder_{std::move(data_folder)} {}

  /// Needs no lock and changes nothing. Throws NewerFormat.
  [[nodiscard]] store::ScoreReading read() const;

  /// Enters a game's scores, keeps its replay if one makes a table, and drops the replays that
  /// leave. A damaged file is first set aside, and the answer is then its new name. Throws
  /// NewerFormat.
  [[nodiscard]] std::optional<std::string> enter(const std::vector<store::Score>& scores,
                                                 std::string_view replay, Date today) const;

  /// Takes a game and its replay away, and returns what it had scored. Throws a FormatError.
  [[nodiscard]] std::vector<store::Score> remove_game(std::uint64_t game_id) const;

  void keep_last_game(std::string_view replay) const;

  [[nodiscard]] Path path() const { return folder_ / "scores"; }
  [[nodiscard]] Path replay_path(std::uint64_t game_id) const;

private:
  /// Returns the name under which the damaged file is kept.
  [[nodiscard]] std::string replace_damaged(std::string_view text) const;

  Path folder_;

  /// The title screen reads again and again, and a club's file is long.
  mutable std::optional<std::pair<std::string, store::ScoreReading>> last_read_;
};

} // namespace invaders::platform
