#pragma once

#include "invaders/game/formation.hpp"
#include "invaders/render/mosaic.hpp"

namespace invaders::render {

/// Screens are laid out for this size and up, and more tightly below it.
inline constexpr GridSize roomy_grid{80, 23};

constexpr bool is_at_least(GridSize size, GridSize least) {
  return size.columns >= least.columns && size.rows >= least.rows;
}

constexpr bool is_compact(GridSize size) {
  return !is_at_least(size, roomy_grid);
}

constexpr GridSize smallest_grid(Glyphs glyphs) {
  return glyphs >= Glyphs::Quadrant ? GridSize{40, 18} : roomy_grid;
}

constexpr bool is_playable(GridSize size, Glyphs glyphs) {
  return is_at_least(size, smallest_grid(glyphs));
}

/// The scale of the big score above the field, or 0 if the window has no room for one.
int big_score_scale(GridSize size);

/// The first row under the HUD and the big score.
inline int first_free_row(GridSize size) {
  return 1 + 3 * big_score_scale(size);
}

/// Where the field lies on the grid: centred, between the HUD and the ground, and as large as lets
/// `column_pitch` be a whole number of columns, so that the gaps in a formation are equal.
class Viewport {
public:
  Viewport(GridSize size, Glyphs glyphs, game::Length column_pitch = game::block_pitch.width);

  /// The field, in pixels.
  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] Rect cells() const { return geometry().cells_of(area_); }
  [[nodiscard]] Glyphs glyphs() const { return glyphs_; }
  [[nodiscard]] CellGeometry geometry() const { return geometry_of(glyphs_); }

  /// A length as the nearest whole number of pixels.
  [[nodiscard]] int across(game::Length length) const;
  [[nodiscard]] int down(game::Length length) const;

  /// The left or top pixel of something `pixels` wide or tall whose middle is at `x` or `y`.
  [[nodiscard]] int left_of(game::Length x, int pixels) const;
  [[nodiscard]] int top_of(game::Length y, int pixels) const;

  /// The first cell of text that is `columns` wide and has its middle at `centre`.
  [[nodiscard]] Place place_of(game::Point centre, int columns) const;

  [[nodiscard]] Rect rect(game::Box box) const;

  /// The pixels from one row of a formation to the next.
  [[nodiscard]] int row_pitch(game::Length pitch) const;

  /// The most pixels that a sprite for `box` may take and keep clear of the next within `pitch`.
  [[nodiscard]] Rect room(game::Size box, game::Size pitch) const;

  /// Whether `pixels` cover three quarters of `width`.
  [[nodiscard]] bool fills(int pixels, game::Length width) const;

  /// The world's x at the middle of a column.
  [[nodiscard]] game::Length world_x(int column) const;

private:
  Glyphs glyphs_;
  game::Length column_pitch_;
  int pitch_pixels_;
  Rect area_;
};

} // namespace invaders::render
