#pragma once

#include "invaders/store/news.hpp"
#include "invaders/store/settings.hpp"
#include "invaders/store/totals.hpp"

#include <algorithm>
#include <variant>

// The messages between the game and the storage thread.
namespace invaders::store {

/// A player may have this many games waiting.
inline constexpr std::size_t most_saved_games = 9;

/// Which of the saved games, newest first, makes room: the oldest with no points, or else the
/// oldest.
inline std::size_t first_to_go(const std::vector<Header>& games) {
  const auto pointless = std::ranges::find(games.rbegin(), games.rend(), 0, &Header::score);
  return pointless == games.rend() ? games.size() - 1
                                   : static_cast<std::size_t>(games.rend() - pointless) - 1;
}

/// What the title screen shows of the data folder.
struct StorageSnapshot {
  ScoreBook scores;
  std::vector<Header>
      saved_games; ///< The player's that can be taken up, newest first, a pair's before any.
  Date today;
  Totals totals{};
  std::chrono::minutes until_tomorrow{};
  std::optional<News> news{}; ///< In a club.
};

enum class Stage : std::uint8_t {
  Playing,  ///< No other window may take the game.
  Paused,   ///< Another window may take the game.
  Finished, ///< There is nothing left to resume.
};

namespace request {

struct Save {
  std::uint64_t game_id = 0;
  std::string replay;
  Stage stage = Stage::Playing;
  bool by_player = true; ///< A demo goes to `--record` alone.

  std::vector<Score> scores{};
  bool has_points = true;         ///< A game with none is not worth a place among the saved games.
  std::optional<Result> result{}; ///< Of a finished game, for the totals.
  bool is_pairs = false;          ///< From two terminals, so it is saved where both can find it.
};

struct Resume {
  std::uint64_t game_id = 0;
  std::uint64_t hash = 0; ///< Tells a game from a copy that a backup has brought back.
  bool is_pairs = false;
};

/// For the replay of a game in a table.
struct Load {
  std::uint64_t game_id = 0;
};

struct Remember {
  Setting choice;
};

/// Also tries again whatever could not be saved.
struct Refresh {
  std::string name{}; ///< The player's, as it is now.
};

} // namespace request

using StorageRequest = std::variant<request::Save, request::Resume, request::Load,
                                    request::Remember, request::Refresh>;

namespace reply {

/// This window cannot go on with a game, or take it up.
struct Lost {
  std::uint64_t game_id = 0;
  std::string cause = "That game has been taken up in another window.";
};

/// Sent when it changes.
struct Unsaved {
  std::string cause; ///< Empty once every game and score is on the disk.
};

struct Notice {
  std::string text;
};

} // namespace reply

/// A Recording answers a Resume, a Replay a Load, and a StorageSnapshot a Refresh.
using StorageReply =
    std::variant<StorageSnapshot, Recording, Replay, reply::Lost, reply::Unsaved, reply::Notice>;

} // namespace invaders::store
