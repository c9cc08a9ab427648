#pragma once

#include "invaders/base/pool.hpp"
#include "invaders/game/things.hpp"

#include <cstdint>

namespace invaders::game {

/// A ship, and all that belongs to whoever flies it.
struct Player {
  Ship ship;
  std::int64_t score = 0;
  int lives = 0; ///< The ship in play counts.
  Marksmanship marksmanship;
  Pool<Projectile, 48> shots;
  Ticks burning = 0; ///< In a pair, whose world does not stop for one lost ship.
  bool away = false;

  /// Whether the ship is on the field, where it can fire and be hit.
  [[nodiscard]] constexpr bool is_flying() const { return lives > 0 && burning == 0 && !away; }
};

} // namespace invaders::game
