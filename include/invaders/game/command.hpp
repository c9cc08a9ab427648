#pragma once

#include "invaders/game/geometry.hpp"

#include <array>
#include <cstddef>

namespace invaders::game {

/// All that a player, human or bot, can say in one tick.
struct Command {
  Direction steer = Direction::None;
  bool fire = false;
  bool away = false; ///< Takes the ship off the field. Only a pair's rules read it.

  friend constexpr bool operator==(Command, Command) = default;
};

inline constexpr Command away_command{.away = true};

/// Which of the players in one world: 0 or 1.
using Seat = std::size_t;
inline constexpr Seat seat_count = 2;

constexpr Seat partner_of(Seat seat) {
  return 1 - seat;
}

/// One tick's commands. Players who take turns both use the first.
struct Commands {
  constexpr Commands(Command first = {}, Command second = {}) : by_seat{first, second} {}

  friend constexpr bool operator==(Commands, Commands) = default;

  std::array<Command, seat_count> by_seat;
};

} // namespace invaders::game
