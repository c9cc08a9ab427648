#pragma once

#include "invaders/game/things.hpp"

namespace invaders::game {

struct Diver {
  Point at;
  Point velocity;
  Species species = Species::Crab;

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size_of(species)); }
};

struct PowerUp {
  static constexpr Size size{units(50), units(50)};
  static constexpr Length fall_speed = units(2);

  Point at;
  Boost boost = Boost::Spread;

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size); }
};

struct Mothership {
  static constexpr Size size{units(210), units(92)};

  Point at;
  Length velocity = 0;
  int full_health = 0;
  int health = full_health;
  int points = 0;
  Ticks reload = 0;
  Ticks since_hit = ticks_per_second;

  [[nodiscard]] constexpr bool is_angry() const { return 2 * health <= full_health; }

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size); }
};

/// The part of a state that only remix has.
struct RemixObjects {
  Pool<Diver, 6> divers;
  Pool<PowerUp, 8> power_ups;
  std::optional<Mothership> mothership;
};

} // namespace invaders::game
