#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// Stronger, and worth more, at each visit.
Mothership make_mothership(int level);

/// It sweeps from side to side and throws fans of bombs at the ship, faster once it is half dead.
void move_mothership(State& state, Mothership& mothership);

/// For a shot that hits it at `at`.
void wound_mothership(State& state, Point at, Events& events);

} // namespace invaders::game
