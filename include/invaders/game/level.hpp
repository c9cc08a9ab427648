#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// Aliens whose feet pass this line have landed.
inline constexpr Length invasion_line = field.bottom - fighter.size.height;

/// Replaces the bunkers with four new ones.
void build_bunkers(State& state);

/// Wipes the parts of bunkers that the formation's aliens cover.
void trample_bunkers(State& state, const Formation& formation);

/// Sounds the next of the march's four notes.
void beat_march(State& state, Events& events);

/// Ends the game if aliens have landed, however many lives are left.
void check_invasion(State& state, Events& events);

/// Starts the pause before the next level if no formation is left.
void check_level_cleared(State& state, Events& events);

} // namespace invaders::game
