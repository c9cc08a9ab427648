#pragma once

#include "invaders/game/rules.hpp"

// How remix's divers, mothership and power-ups behave.
namespace invaders::game {

/// From here down a diver keeps its course.
inline constexpr Length diver_commits_at_y = units(330);

void break_off_diver(State& state, Formation& formation, Events& events);

void launch_diver(State& state, Point from, Species species, Events& events);

/// Divers swoop at the ship from the side. One that misses comes round again from the top.
void move_divers(State& state, Events& events);

/// Puts them back at the top, so that a new ship is not hit at once.
void recall_divers(State& state);

/// The mothership is stronger, and worth more, at each level.
Mothership make_mothership(int level);

/// It sweeps from side to side and throws fans of bombs at the ship, faster once it is half dead.
void move_mothership(State& state, Mothership& mothership);

void wound_mothership(State& state, Point at, Events& events);

constexpr Ticks duration_of(Boost boost) {
  return (boost == Boost::Spread ? 6 : 7) * ticks_per_second;
}

/// Now and then, lets a power-up fall from one of this tick's kills.
void drop_power_ups(State& state, const Events& events);

/// Power-ups fall to the ground, unless the ship catches them.
void move_power_ups(State& state, Events& events);

} // namespace invaders::game
