#pragma once

#include "invaders/game/command.hpp"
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

/// An alien on its way in to its place in the formation.
struct Arrival {
  Alien alien;
  Point at;
  Ticks flown = 0;

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size_of(alien.species)); }
};

/// A sniper's, from when it picks its spot until it fires.
struct Aim {
  std::uint8_t place = 0;
  Length target_x = 0;
  Ticks time_left = 0;
};

enum class Attack : std::uint8_t {
  Fan,    ///< Three bombs, the middle one aimed.
  Launch, ///< Two divers.
  Rain,   ///< Bombs everywhere but in one gap.
  Beam,   ///< Straight down, through any bunker.
  Lunge,  ///< The boss itself comes down.
  Bolt,   ///< One aimed bomb, very fast.
};

struct Boss {
  static constexpr Size size{units(210), units(92)};

  Point at;
  Length velocity = 0;
  int full_health = 0;
  int health = full_health;
  int points = 0;
  Ticks reload = 0;
  Ticks since_hit = ticks_per_second;
  Attack attack = Attack::Fan; ///< The next, while `warning_left` runs, or else the last.
  int attacks_made = 0;
  Length target_x = 0;
  Ticks warning_left = 0;
  Ticks attack_left = 0; ///< Of a beam or a lunge.

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size); }
};

/// The part of a state that only remix has.
struct RemixObjects {
  Pool<Diver, 16> divers;
  Pool<PowerUp, 12> power_ups;
  std::optional<Boss> boss;
  Pool<Alien, 55> waiting; ///< To fly in.
  Pool<Arrival, 32> arrivals;
  std::optional<Aim> aim;
  Ticks aim_wait = 0;
  Ticks level_time = 0;
  int lives_at_start = 0;                    ///< Of the level, and of all players.
  std::array<Ticks, seat_count> since_hit{}; ///< Counted only while there is something to hit.

  int clean_bonus = 0; ///< For the level that has just been cleared.
  int quick_bonus = 0;
};

} // namespace invaders::game
