#pragma once

#include "invaders/game/state.hpp"

namespace invaders::game {

/// Starts the UFO at the edge that it flies away from.
void launch_ufo(State& state, Length velocity, int points);

/// Moves the UFO, if there is one; it leaves at the far edge.
void move_ufo(State& state);

/// Sends the UFO across at random times, from a random side, for 50 to 300 points.
void patrol_at_random(State& state);

} // namespace invaders::game
