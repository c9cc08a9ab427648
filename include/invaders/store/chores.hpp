#pragma once

#include "invaders/store/scores.hpp"
#include "invaders/store/settings.hpp"

#include <variant>

// What passes between the game and the thread that keeps its files.
namespace invaders::store {

/// A player may have this many games waiting. One more takes the place of the oldest.
inline constexpr std::size_t most_saved_games = 9;

/// What the title screen shows of the data folder.
struct Shelf {
  ScoreBook scores;
  std::vector<Header> saved_games; ///< The player's own that no window is playing, newest first.
  Date today;
};

enum class Stage : std::uint8_t {
  Playing,  ///< No other window may take the game.
  Paused,   ///< Another may.
  Finished, ///< There is nothing left to resume.
};

namespace chore {

struct Keep {
  std::uint64_t game_id = 0;
  std::string replay;
  Stage stage = Stage::Playing;
  bool by_player = true; ///< A demo goes to `--record` alone.

  std::vector<Score> scores{};
};

struct TakeUp {
  std::uint64_t game_id = 0;
};

struct Remember {
  Setting choice;
};

struct Look {};

} // namespace chore

using Chore = std::variant<chore::Keep, chore::TakeUp, chore::Remember, chore::Look>;

namespace news {

/// This window cannot go on with a game, or take it up.
struct Lost {
  std::uint64_t game_id = 0;
  std::string cause = "That game has been taken up in another window.";
};

/// One line for the player.
struct Notice {
  std::string text;
};

} // namespace news

/// A Recording answers a TakeUp.
using News = std::variant<Shelf, Recording, news::Lost, news::Notice>;

} // namespace invaders::store
