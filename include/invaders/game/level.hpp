#pragma once

#include "invaders/game/rules.hpp"
#include "invaders/game/state.hpp"

namespace invaders::game {

/// Aliens whose feet pass this line have landed.
inline constexpr Length invasion_line = field.bottom - fighter.size.height;

void build_bunkers(State& state);

/// Wipes the parts of bunkers that the formation's aliens cover.
void trample_bunkers(State& state, const Formation& formation);

void beat_march(State& state, Events& events);

/// Ends the game if aliens have landed, however many lives are left.
void check_invasion(State& state, Events& events);

/// Starts the pause before the next level if no formation is left.
void check_level_cleared(State& state, Events& events);

/// Starts the UFO at the edge that it flies away from.
void launch_ufo(State& state, Length velocity, int points);

/// Moves the UFO, if there is one; it leaves at the far edge.
void move_ufo(State& state);

/// Sends the UFO across at random times, from a random side, for 50 to 300 points.
void patrol_at_random(State& state);

} // namespace invaders::game
