#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

constexpr Ticks duration_of(Boost boost) {
  return (boost == Boost::Spread ? 6 : 7) * ticks_per_second;
}

/// Now and then, lets a power-up fall from one of this tick's kills.
void drop_power_ups(State& state, const Events& events);

/// They fall to the ground, unless the ship catches them.
void move_power_ups(State& state, Events& events);

} // namespace invaders::game
