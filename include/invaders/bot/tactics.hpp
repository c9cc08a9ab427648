#pragma once

#include "invaders/game/state.hpp"

#include <optional>

namespace invaders::bot {

/// Whether some of a bunker is above `x`.
bool is_sheltered(const game::State& state, game::Length x);

/// Where the ship should stand for a shot fired now to meet the most pressing target.
std::optional<game::Length> best_firing_x(const game::State& state);

/// Whether a shot fired now from `x` looks set to hit an enemy.
bool has_target_above(const game::State& state, game::Length x);

/// The place nearest to `wanted_x` that the ship can reach and hold without being hit.
game::Length safest_x_near(const game::State& state, game::Length wanted_x);

} // namespace invaders::bot
