#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

// What differs when two ships share a world. With one ship, none of it changes a game.

/// A ship that comes back into a moving world cannot be hit for this long.
inline constexpr Ticks return_grace = 2 * ticks_per_second;

/// The enemy's numbers. A player whose partner is away or out meets those of a game for one.
PairTuning pair_tuning(const State& state);

/// A wait, shortened so that its event comes `percent` as often.
constexpr Ticks hastened(Ticks wait, int percent) {
  return wait * 100 / percent;
}

/// The ship that the enemy's next attack is aimed at.
const Ship& choose_target(State& state);

const Ship& nearest_ship(const State& state, Length x);

/// Takes ships off the field and brings them back, as the commands and their timers say.
void update_presence(State& state, Commands commands);

/// At a new level, gives a ship to a player who is out.
void bring_back_players(State& state);

/// False while all who have lives left are away: the world must then wait for them.
bool has_someone_to_play(const State& state, Commands commands);

} // namespace invaders::game
