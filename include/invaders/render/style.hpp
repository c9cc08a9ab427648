#pragma once

#include "invaders/game/state.hpp"

namespace invaders::render {

enum class Starfield : std::uint8_t { None, Twinkling, Drifting };

/// How a mode differs in looks.
struct Style {
  Starfield stars = Starfield::Twinkling;
  bool ship_leans = false;
  bool ship_fades = false; ///< When hit, instead of burning.
  bool cellophane = false; ///< A white picture under a red band and a green one.
};

constexpr Style style_of(game::Mode mode) {
  switch (mode) {
  case game::Mode::Swarm:
    return {.stars = Starfield::Drifting, .ship_leans = true, .ship_fades = true};
  case game::Mode::Arcade: return {.stars = Starfield::None, .cellophane = true};
  case game::Mode::Classic:
  case game::Mode::Remix: break;
  }
  return {};
}

} // namespace invaders::render
