#pragma once

#include "invaders/render/cell.hpp"

#include <string_view>
#include <utility>

namespace invaders::render {

/// The sets of characters that pixels are drawn with, from the coarsest to the finest.
enum class Glyphs : std::uint8_t { Ascii, Half, Quadrant, Sextant, Octant };

inline constexpr std::array all_glyphs{Glyphs::Ascii, Glyphs::Half, Glyphs::Quadrant,
                                       Glyphs::Sextant, Glyphs::Octant};

constexpr std::string_view name_of(Glyphs glyphs) {
  constexpr std::array<std::string_view, all_glyphs.size()> names{"ascii", "half", "quadrant",
                                                                  "sextant", "octant"};
  return names[std::to_underlying(glyphs)];
}

/// Rounds down, for numbers of either sign.
constexpr int floor_divide(int number, int divisor) {
  return (number >= 0 ? number : number - divisor + 1) / divisor;
}

/// How many pixels a cell holds.
struct CellGeometry {
  int width = 1;
  int height = 2;

  [[nodiscard]] constexpr int pixel_count() const { return width * height; }

  [[nodiscard]] constexpr Place cell_at(int x, int y) const {
    return {floor_divide(x, width), floor_divide(y, height)};
  }

  [[nodiscard]] constexpr Rect pixels_of(Rect cells) const {
    return {cells.x * width, cells.y * height, cells.width * width, cells.height * height};
  }

  /// All that hold any of them.
  [[nodiscard]] constexpr Rect cells_of(Rect pixels) const {
    const Place first = cell_at(pixels.x, pixels.y);
    const Place last = cell_at(pixels.right() - 1, pixels.bottom() - 1);
    return {first.column, first.row, last.column - first.column + 1, last.row - first.row + 1};
  }
};

constexpr CellGeometry geometry_of(Glyphs glyphs) {
  constexpr std::array<CellGeometry, all_glyphs.size()> all{
      {{1, 2}, {1, 2}, {2, 2}, {2, 3}, {2, 4}}};
  return all[std::to_underlying(glyphs)];
}

/// The cell that shows a pattern of lit pixels. Its bits are in reading order, from bit 0.
Cell cell_for(Glyphs glyphs, unsigned pattern, Colour lit, Colour unlit = Colour::Sky);

/// The finest set whose characters the C library knows to be one cell wide. ncurses would draw any
/// other as spaces.
Glyphs finest_measurable_glyphs();

struct Look {
  Glyphs glyphs = Glyphs::Half;
  bool colour = true;
  bool decorated = true; ///< With stars and sparks.

  friend constexpr bool operator==(Look, Look) = default;
};

} // namespace invaders::render
