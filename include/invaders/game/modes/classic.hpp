#pragma once

#include "invaders/game/mode_info.hpp"

namespace invaders::game::classic {

extern const ModeInfo info;

/// One step of the march: a column at 80x24.
inline constexpr Length stride = units(10);
inline constexpr Length drop = units(12.5);

/// The speed of a formation that has lost no alien.
Length base_speed(int level);

/// The base speed times 1 + 2k, where k is the share destroyed.
Length march_speed(int level, const Formation& formation);

/// max(30, 120 - 15 * level - 60k).
Ticks fire_interval(int level, const Formation& formation);

Length bomb_speed(int level);

/// Begins a level with this formation and new bunkers.
void deploy(State& state, Formation formation);

/// One tick of a formation's march and fire.
void advance(State& state, Formation& formation, Events& events);

} // namespace invaders::game::classic
