#pragma once

#include "invaders/store/scores.hpp"
#include "invaders/store/settings.hpp"

#include <variant>

// The messages between the game and the storage thread.
namespace invaders::store {

/// A player may have this many games waiting. One more takes the place of the oldest.
inline constexpr std::size_t most_saved_games = 9;

/// What the title screen shows of the data folder.
struct StorageSnapshot {
  ScoreBook scores;
  std::vector<Header> saved_games; ///< The player's own that no window is playing, newest first.
  Date today;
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
};

struct Resume {
  std::uint64_t game_id = 0;
};

struct Remember {
  Setting choice;
};

struct Refresh {};

} // namespace request

using StorageRequest =
    std::variant<request::Save, request::Resume, request::Remember, request::Refresh>;

namespace reply {

/// This window cannot go on with a game, or take it up.
struct Lost {
  std::uint64_t game_id = 0;
  std::string cause = "That game has been taken up in another window.";
};

struct Notice {
  std::string text;
};

} // namespace reply

/// A Recording answers a Resume, and a StorageSnapshot a Refresh.
using StorageReply = std::variant<StorageSnapshot, Recording, reply::Lost, reply::Notice>;

} // namespace invaders::store
