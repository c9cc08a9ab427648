#pragma once

#include "invaders/display/canvas.hpp"
#include "invaders/render/world.hpp"

#include <string>

namespace invaders::test {

inline display::Canvas painted(const render::Scene& scene) {
  display::Canvas canvas;
  canvas.paint(scene);
  return canvas;
}

inline display::Canvas picture_of(const game::State& state, render::GridSize size,
                                  render::Look look = {}, const render::Effects& effects = {}) {
  render::Scene scene;
  scene.begin(size, look);
  render::draw_world(scene, state, effects);
  return painted(scene);
}

/// Rows joined by newlines, with '~' for all that is not ASCII.
inline std::string text_of(const display::Canvas& canvas) {
  std::string text;
  for (int row = 0; row < canvas.size().rows; ++row) {
    for (const render::Cell& cell : canvas.row(row))
      text += cell.glyph < 0x80 ? static_cast<char>(cell.glyph) : '~';
    text += '\n';
  }
  return text;
}

inline render::Colour pixel(const display::Canvas& canvas, int x, int y,
                            render::Glyphs glyphs = render::Glyphs::Half) {
  const render::CellGeometry geometry = geometry_of(glyphs);
  const render::Cell& cell = canvas.cells({geometry.cell_at(x, y), 1})[0];
  if (cell.glyph == L' ') return cell.background;
  const int bit = y % geometry.height * geometry.width + x % geometry.width;
  for (unsigned pattern = 0; pattern < 1U << geometry.pixel_count(); ++pattern) {
    if (cell_for(glyphs, pattern, cell.foreground, cell.background).looks_like(cell) &&
        (pattern >> bit & 1U) != 0)
      return cell.foreground;
  }
  return cell.background;
}

/// Around all pixels of one colour; of no width if there are none.
inline render::Rect extent_of(const display::Canvas& canvas, render::Colour colour,
                              render::Glyphs glyphs = render::Glyphs::Half) {
  const render::Rect all =
      geometry_of(glyphs).pixels_of({0, 0, canvas.size().columns, canvas.size().rows});
  game::Box box{10'000, 10'000, 0, 0};
  for (int y = 0; y < all.height; ++y) {
    for (int x = 0; x < all.width; ++x) {
      if (pixel(canvas, x, y, glyphs) == colour) box = box.joined({x, y, x + 1, y + 1});
    }
  }
  return {box.left, box.top, std::max(0, box.right - box.left), box.bottom - box.top};
}

inline constexpr std::array block_glyphs{render::Glyphs::Half, render::Glyphs::Quadrant,
                                         render::Glyphs::Sextant, render::Glyphs::Octant};

inline bool look_alike(std::span<const render::Cell> a, std::span<const render::Cell> b) {
  return std::ranges::equal(a, b, [](auto x, auto y) { return x.looks_like(y); });
}

inline bool look_alike(const display::Canvas& a, const display::Canvas& b) {
  const render::Run all{{}, a.size().columns * a.size().rows};
  return a.size() == b.size() && look_alike(a.cells(all), b.cells(all));
}

} // namespace invaders::test
