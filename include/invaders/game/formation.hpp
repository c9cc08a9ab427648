#pragma once

#include "invaders/base/pool.hpp"
#include "invaders/game/geometry.hpp"
#include "invaders/game/random.hpp"
#include "invaders/game/ticks.hpp"

#include <cstdint>
#include <utility>

namespace invaders::game {

enum class Species : std::uint8_t {
  Squid,
  Crab,
  Octopus,
  Drone,
  Beetle, ///< A hit only takes its armour.
  BareBeetle,
  Jelly, ///< Splits into two spores.
  Spore,
  Warden, ///< Shields those beside and above it.
  Sniper, ///< Aims.
};

inline constexpr int species_count = static_cast<int>(Species::Sniper) + 1;

constexpr Size size_of(Species species) {
  if (species == Species::Drone || species == Species::Spore) return {units(28), units(25)};
  return {species == Species::Squid ? units(40) : units(50), units(50)};
}

/// What a kill is worth before any multiplier.
constexpr int points_for(Species species) {
  constexpr std::array<int, species_count> points{30, 20, 10, 100, 50, 50, 40, 10, 60, 60};
  return points[std::to_underlying(species)];
}

struct Alien {
  Point offset; ///< Of its centre, from the formation's origin.
  Species species = Species::Octopus;
  std::uint8_t column = 0;
  std::uint8_t place = 0; ///< Its number among those that the formation arrived with.
  std::uint8_t pose = 0;  ///< Which of its two animation frames shows.
  bool shielded = false;
};

inline constexpr int block_columns = 11;
inline constexpr int block_rows = 5;
inline constexpr Size block_pitch{units(60), units(62.5)};

inline constexpr Point block_start{units(95), units(100)};

/// Aliens that move as one. Only living ones are kept.
struct Formation {
  Point origin;
  Pool<Alien, 55> aliens;
  Box extent; ///< Around the aliens, from the origin. Call `measure` after changing them.
  Direction heading = Direction::Right;
  Length speed = 0;
  Length stride_so_far = 0; ///< Distance accumulated toward the next step.
  Ticks reload = 0;
  Ticks age = 0;
  int colour_index = 0;  ///< Selects its colour in swarm.
  int full_strength = 0; ///< How many it arrived with.

  [[nodiscard]] Point centre_of(const Alien& alien) const { return origin + alien.offset; }

  [[nodiscard]] Box box_of(const Alien& alien) const {
    return Box::around(centre_of(alien), size_of(alien.species));
  }

  [[nodiscard]] Box bounds() const { return extent.moved(origin); }
  [[nodiscard]] int destroyed() const { return full_strength - aliens.count(); }

  void add(const Alien& alien);
  void measure();

  /// Null when the column is empty.
  [[nodiscard]] const Alien* lowest_in(int column) const;

  /// The lowest alien of a column chosen evenly among those that have one.
  [[nodiscard]] const Alien& random_gunner(Random& random) const;

  /// Accumulates `speed`. For each whole stride it steps sideways or, at an edge, drops and turns.
  /// Returns whether it moved.
  bool march(Length stride, Length drop);
};

/// The species of a row of the block, counted from the top.
constexpr Species species_of_row(int row) {
  if (row == 0) return Species::Squid;
  return row <= 2 ? Species::Crab : Species::Octopus;
}

/// Five rows of eleven, bottom row first and left to right, with the top left one at `origin`.
Formation make_block(Point origin);

} // namespace invaders::game
