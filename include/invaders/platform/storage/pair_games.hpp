#pragma once

#include "invaders/platform/storage/saved_games.hpp"

namespace invaders::platform {

/// The unfinished games of pairs who play from two terminals: one file each, which either player
/// can resume. Its socket, not a lock, keeps a game from being played twice at once.
class PairGames {
public:
  static constexpr std::size_t most_games = 200;

  explicit PairGames(const Path& data_folder) : folder_{data_folder / "pairs"} {}

  /// The games in which `name` has a seat, newest first. Why any could not be read is added to
  /// `problems`.
  [[nodiscard]] std::vector<store::Header> of(std::string_view name,
                                              std::vector<std::string>& problems) const;

  [[nodiscard]] Path path_of(std::uint64_t game_id) const;

  /// Leaves a later state of the same game alone: a leader that was replaced may write late.
  void write(const std::string& replay, const SavedGames::BeforeEviction& before_eviction) const;

  void remove(std::uint64_t game_id) const;

private:
  /// Newest first.
  [[nodiscard]] std::vector<store::Header> all(std::vector<std::string>& problems) const;

  Path folder_;
};

} // namespace invaders::platform
