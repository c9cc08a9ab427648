#pragma once

#include "invaders/game/state.hpp"

namespace invaders::bot {

struct PlayerLimits {
  game::Ticks delay = 0;   ///< From seeing to acting.
  game::Length speed = 0;  ///< That they can count on.
  game::Length margin = 0; ///< The distance that they keep from a bomb.
};

/// Where the ship should stand: under the most pressing target, or a power-up.
game::Length best_x(game::Perspective view, PlayerLimits limits);

/// Whether a shot fired from the ship's place after `delay` looks set to hit an enemy.
bool has_target_above(game::Perspective view, game::Ticks delay);

/// Whether some of a bunker is above `x`.
bool is_sheltered(const game::State& state, game::Length x);

/// The place nearest to `wanted_x` that the ship can reach and hold without being hit.
game::Length safest_x_near(game::Perspective view, game::Length wanted_x, PlayerLimits limits);

} // namespace invaders::bot
