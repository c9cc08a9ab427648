#pragma once

#include "invaders/game/mode_info.hpp"
#include "invaders/game/ramp.hpp"

namespace invaders::game::classic {

extern const ModeInfo info;

/// One step of the march: a column at 80x24.
inline constexpr Length stride = units(10);
inline constexpr Length drop = units(12.5);

/// How a formation marches and fires at each level.
struct Pace {
  Ramp speed{units(0.3) + units(0.1), 10 * units(0.1)}; ///< Of a formation that has lost no alien.
  Ramp reload{105, -150, 0};                            ///< The same.
  Ramp bomb_speed{units(4), 10 * units(0.25), units(5)};
  /// The firing column is the nearest to the ship of this many random ones. With one, standing in
  /// one place with fire held clears level after level.
  Ramp draws{2, 50, 7};
};

/// The base speed times 1 + 2k, where k is the share destroyed.
Length march_speed(int level, const Formation& formation, const Pace& pace = {});

/// In classic, max(30, 120 - 15 * level - 60k).
Ticks fire_interval(int level, const Formation& formation, const Pace& pace = {});

/// Begins a level with this formation.
void deploy(State& state, Formation formation, const Pace& pace = {});

/// One tick of a formation's march and fire.
void advance(State& state, Formation& formation, Events& events, const Pace& pace = {});

} // namespace invaders::game::classic
