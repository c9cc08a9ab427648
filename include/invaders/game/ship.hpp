#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// No life is lost for this long after a level begins or a ship appears.
inline constexpr Ticks grace_period = ticks_per_second + 1;

void launch_ship(State& state);

void steer_ship(Ship& ship, Direction direction);

/// Whether `fire` in the next command would launch a shot.
bool can_fire(const State& state);

/// Steers, reloads and fires, and runs the ship's timers down.
void command_ship(State& state, Command command, Events& events);

/// Takes a life, unless the ship is protected.
void strike_ship(State& state, Events& events);

/// Takes a life whatever protects it.
void destroy_ship(State& state, Events& events);

/// Stops play for `time`, and removes the shots, the bombs and the UFO.
void interrupt_play(State& state, Phase phase, Ticks time);

/// How many ticks the enemy takes for one tick's move.
inline int enemy_slowness(const State& state) {
  return state.ship.has(Boost::Slow) ? 2 : 1;
}

} // namespace invaders::game
