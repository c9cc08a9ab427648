#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/messages.hpp"

namespace invaders::platform {

/// One player's unfinished games, each in a folder named for the game and for the window that last
/// had it. A window holds the folder's lock while it plays. Another takes a paused game over by
/// renaming the folder, so the first finds its own gone and can neither go on nor write.
class SavedGames {
public:
  SavedGames(Path player_folder, std::uint64_t window)
      : player_folder_{std::move(player_folder)}, window_{window} {}

  /// Those that no window is playing, newest first. Why any were left out is added to `problems`.
  [[nodiscard]] std::vector<store::Header> waiting(std::vector<std::string>& problems) const;

  /// Makes a game this window's and returns its file; nothing if it has gone or is being played.
  std::optional<Path> take_over(std::uint64_t game_id);

  /// Locks this window's game, making its folder if it is new. Returns false if it has been taken.
  bool hold(std::uint64_t game_id);

  /// For the game that is held.
  void write(std::string_view replay) const;
  void release() { lock_.reset(); }
  void remove();

private:
  [[nodiscard]] Path folder_of(std::uint64_t game_id) const;
  [[nodiscard]] std::vector<Path> idle_folders() const;
  [[nodiscard]] FileLock lock_player() const;
  void make_room() const;

  Path player_folder_;
  std::uint64_t window_;
  std::optional<std::uint64_t> own_game_; ///< The one whose folder this window made or took.
  std::optional<FileLock> lock_;
};

/// A player's own folder under the data folder. No name can lead outside it.
Path folder_for_player(const Path& data_folder, std::string_view name);

} // namespace invaders::platform
