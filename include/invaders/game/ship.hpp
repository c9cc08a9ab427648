#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// No bomb falls for this long after a level begins or a ship appears.
inline constexpr Ticks grace_period = 60;

/// Puts a new ship on the ground.
void launch_ship(State& state);

void steer_ship(Ship& ship, Direction direction);

/// Whether `fire` in the next command would launch a shot.
bool can_fire(const State& state);

/// Steers, reloads and fires.
void command_ship(State& state, Command command, Events& events);

/// Takes a life and clears the air for the next one.
void destroy_ship(State& state, Events& events);

} // namespace invaders::game
