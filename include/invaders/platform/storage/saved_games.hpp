#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/messages.hpp"

#include <functional>
#include <map>

namespace invaders::platform {

/// One player's unfinished games, each in a folder named for the game and for the window that last
/// had it. A window holds the folder's lock while it plays. Another takes a paused game over by
/// renaming the folder and counting up the lock's generation, which tells the first window that its
/// game was taken and not just removed.
class SavedGames {
public:
  /// Is given the replay of a game that must make room. If it throws, the game stays.
  using BeforeEviction = std::function<void(const std::string& replay)>;

  explicit SavedGames(Path player_folder) : player_folder_{std::move(player_folder)} {}

  /// The games that no window is playing, newest first. Why any were left out is added to
  /// `problems`.
  [[nodiscard]] std::vector<store::Header> waiting(std::vector<std::string>& problems) const;

  /// Makes a game this window's and returns its file; nothing if it has gone or is being played.
  std::optional<Path> take_over(const store::request::Resume& wanted);

  [[nodiscard]] bool owns(std::uint64_t game_id) const { return own_.contains(game_id); }

  /// Locks this window's game, making its folder if it has none. Returns false if it has been
  /// taken.
  bool hold(std::uint64_t game_id);

  // These three are for the game that is held.
  void write(std::string_view replay) const;
  void make_room(const BeforeEviction& before_eviction) const;
  void remove();

  void release();

private:
  struct Own {
    Path folder;
    FileLock lock;
    std::int64_t generation = 0;
  };

  /// The games that are not being played, newest first.
  struct Listing {
    std::vector<Path> folders;
    std::vector<store::Header> headers;
    std::vector<Path> empty_folders; ///< Of games that were killed before their first write.
    std::vector<std::string> problems;
  };

  [[nodiscard]] Path new_folder_for(std::uint64_t game_id) const;
  [[nodiscard]] Listing list() const;
  bool lock_game(std::uint64_t game_id, const Path& folder);

  Path player_folder_;
  std::map<std::uint64_t, Own> own_; ///< The games that this window has begun or taken.
  std::optional<std::uint64_t> held_;
};

/// Runs `read`, which reads one saved game. If it fails, `problems` says why, so that one bad file
/// hides no other.
void try_saved_game(const std::string& name, std::vector<std::string>& problems,
                    const std::function<void()>& read);

/// A player's own folder under the data folder. No name can lead outside it.
Path folder_for_player(const Path& data_folder, std::string_view name);

} // namespace invaders::platform
