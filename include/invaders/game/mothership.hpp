#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// Stronger, and worth more, at each visit.
Mothership make_mothership(int level);

/// It sweeps from side to side and throws fans of bombs at the ship, faster once it is half dead.
void move_mothership(State& state, Mothership& mothership);

} // namespace invaders::game
