#pragma once

#include "invaders/game/rules.hpp"

#include <algorithm>

namespace invaders::game {

/// No life is lost for this long after a level begins or a ship appears.
inline constexpr Ticks grace_period = ticks_per_second + 1;

/// Puts a new ship on the ground for each player.
void launch_ships(State& state);

/// Where a player's ship starts.
Ship new_ship(const Setup& setup, Seat seat);

void steer_ship(Ship& ship, Direction direction);

/// Whether `fire` in the next command would launch a shot.
bool can_fire(Perspective view);

/// Steers, reloads and fires each ship, and runs its timers down.
void command_ships(State& state, Commands commands, Events& events);

/// Whose ship overlaps `area`; the nearer, if both do.
std::optional<Seat> seat_touching(const State& state, Box area);

/// Whether a hit would take a life.
bool is_exposed(const Player& player);

/// Takes a life from each seat that has been `struck`, unless its ship is protected.
void strike_ships(State& state, std::array<bool, seat_count> struck, Events& events);

/// Takes a life whatever protects it.
void destroy_ship(State& state, Player& player, Events& events);

/// Stops play for `time`, and removes the shots, the bombs and the UFO.
void interrupt_play(State& state, Phase phase, Ticks time);

/// How many ticks the enemy takes for one tick's move.
inline int enemy_slowness(const State& state) {
  const auto slows = [](const Player& player) { return player.ship.has(Boost::Slow); };
  return std::ranges::any_of(state.players, slows) ? 2 : 1;
}

} // namespace invaders::game
