#pragma once

#include "invaders/render/cell.hpp"

#include <array>
#include <cstdint>

namespace invaders::platform {

enum class Sky : std::uint8_t {
  Painted,   ///< Black, whatever the theme.
  Terminals, ///< The terminal's own background, which saves bytes. Only for one known to be dark.
};

/// An ncurses colour pair, and whether it needs bold to be bright.
struct Pen {
  int pair = 0;
  bool bold = false;

  friend bool operator==(Pen, Pen) = default;
};

/// The game's colours as the nearest that a terminal has. Use it only while ncurses runs.
class Palette {
public:
  /// With no colours, every pen is the terminal's default.
  explicit Palette(int terminal_colours = 0, Sky sky = Sky::Painted)
      : terminal_colours_{terminal_colours}, sky_{sky} {}

  Pen pen(render::Colour foreground, render::Colour background);

private:
  [[nodiscard]] int number_of(render::Colour colour) const;

  int terminal_colours_;
  Sky sky_;
  std::array<std::array<int, render::colour_count>, render::colour_count> pairs_{};
};

} // namespace invaders::platform
