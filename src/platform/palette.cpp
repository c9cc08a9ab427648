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
  int rgb;            ///< For a description that declares direct colour.
  bool themed = true; ///< Whether `of_16` is near enough to be used for its shorter code.
};

constexpr std::array<Shade, render::colour_count> shades{{
    {0, 16, 0x000000},         // Sky
    {15, 231, 0xFFFFFF},       // White
    {7, 250, 0xBCBCBC},        // Grey
    {8, 242, 0x6C6C6C},        // Dim
    {9, 196, 0xFF0000},        // Red
    {3, 208, 0xFF8700, false}, // Orange
    {11, 226, 0xFFFF00},       // Yellow
    {10, 46, 0x00FF00},        // Green
    {14, 51, 0x00FFFF},        // Cyan
    {12, 69, 0x5F87FF},        // Blue
    {13, 201, 0xFF00FF},       // Magenta
    {5, 141, 0xAF87FF, false}, // Violet
}};

const Shade& shade_of(Colour colour) {
  return shades[static_cast<std::size_t>(colour)];
}

} // namespace

int Palette::number_of(Colour colour) const {
  const Shade& shade = shade_of(colour);
  if (colour == Colour::Sky && sky_ == Sky::Terminals) return terminal_default;
  if (terminal_colours_ > 256) return shade.rgb;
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
