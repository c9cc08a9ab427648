#include "invaders/platform/palette.hpp"

#include <curses.h>

namespace invaders::platform {
namespace {

using render::Colour;

constexpr int terminal_default = -1;

/// One colour as each kind of terminal numbers it.
struct Shade {
  int of_16;          ///< From the theme. Of 8 colours, the bright ones are had with bold.
  int of_256;         ///< The same in any theme.
  bool themed = true; ///< Whether `of_16` is near enough to be used for its shorter code.
};

constexpr std::array<Shade, render::colour_count> shades{{
    {0, 16},         // Sky
    {15, 231},       // White
    {7, 250},        // Grey
    {8, 242},        // Dim
    {9, 196},        // Red
    {3, 208, false}, // Orange
    {11, 226},       // Yellow
    {10, 46},        // Green
    {14, 51},        // Cyan
    {12, 69},        // Blue
    {13, 201},       // Magenta
    {5, 141, false}, // Violet
}};

const Shade& shade_of(Colour colour) {
  return shades[static_cast<std::size_t>(colour)];
}

} // namespace

int Palette::number_of(Colour colour) const {
  const Shade& shade = shade_of(colour);
  if (colour == Colour::Sky && sky_ == Sky::Terminals) return terminal_default;
  if (terminal_colours_ == 256) {
    return sky_ == Sky::Terminals && shade.themed ? shade.of_16 : shade.of_256;
  }
  if (terminal_colours_ >= 16) return shade.of_16;
  // Bold black is black on many terminals.
  return colour == Colour::Dim ? COLOR_BLUE : shade.of_16 % 8;
}

Pen Palette::pen(Colour foreground, Colour background) {
  if (terminal_colours_ == 0) return {};
  if (foreground == Colour::Sky) {
    if (sky_ == Sky::Terminals) return {};
    foreground = Colour::Grey;
  }
  int& pair = pairs_[static_cast<std::size_t>(foreground)][static_cast<std::size_t>(background)];
  if (pair == 0) pair = std::max(0, alloc_pair(number_of(foreground), number_of(background)));
  return {pair, terminal_colours_ < 16 && shade_of(foreground).of_16 > 8};
}

} // namespace invaders::platform
