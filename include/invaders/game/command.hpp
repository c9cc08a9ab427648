#pragma once

#include "invaders/game/geometry.hpp"

namespace invaders::game {

/// All that a player, human or bot, can say in one tick.
struct Command {
  Direction steer = Direction::None;
  bool fire = false;

  friend constexpr bool operator==(Command, Command) = default;
};

} // namespace invaders::game
