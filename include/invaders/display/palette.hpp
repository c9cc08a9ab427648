#pragma once

#include "invaders/render/cell.hpp"

#include <cstdint>

namespace invaders::display {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// The contrast ratio as WCAG defines it, from 1 to 21.
double contrast(Rgb a, Rgb b);

/// Whether every colour of the game stands out on `background` by 3:1 or more.
bool can_be_sky(Rgb background);

/// How the game's colours are numbered on one terminal.
struct Palette {
  enum class Depth : std::uint8_t {
    None,
    Eight,         ///< Never the bright eight, which base16 and Solarized turn into greys.
    EightWithBold, ///< For the Linux console, where bold is the only way to a bright colour.
    Full,          ///< From the 256, and none that a theme redefines.
  };

  enum class Sky : std::uint8_t {
    Painted,    ///< Black, whatever the theme.
    Background, ///< The terminal's own, which may be see-through and costs fewer bytes.
  };

  static constexpr int terminal_default = -1;

  Depth depth = Depth::None;
  Sky sky = Sky::Painted;

  [[nodiscard]] int number_of(render::Colour colour) const;
  [[nodiscard]] bool is_bold(render::Colour colour) const;

  friend bool operator==(Palette, Palette) = default;
};

} // namespace invaders::display
