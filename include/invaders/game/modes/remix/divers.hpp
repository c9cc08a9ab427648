#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// From here down a diver keeps its course.
inline constexpr Length diver_commits_at_y = units(330);

/// Sends a random alien diving.
void break_off_diver(State& state, Formation& formation, Events& events);

void launch_diver(State& state, Point from, Species species, Events& events);

/// Divers swoop at the ship from the side. One that misses comes round again from the top.
void move_divers(State& state, Events& events);

/// Puts them back at the top, so that a new ship is not hit at once.
void recall_divers(State& state);

} // namespace invaders::game
