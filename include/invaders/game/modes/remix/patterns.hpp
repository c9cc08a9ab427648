#pragma once

#include "invaders/game/formation.hpp"

#include <string_view>

namespace invaders::game {

enum class Pattern : std::uint8_t {
  Grid,    ///< Rigid rows of eleven places.
  Circle,  ///< Two rings that turn, of 14 and 6, around one in the middle.
  Serpent, ///< Three rows of eleven that ripple.
};

/// The aliens of a level. `letters` has one for each place, in reading order: Squid, Crab, Octopus,
/// Beetle, Jelly, Warden, sNiper, or '.' for none.
struct Wave {
  Pattern pattern = Pattern::Grid;
  std::string_view letters;
};

Point origin_of(Pattern pattern);

Formation make_formation(Wave wave);

/// Turns the circle and ripples the serpent to where they are after `beat` beats.
void animate(Formation& formation, Pattern pattern, int beat);

} // namespace invaders::game
