#pragma once

#include "invaders/game/geometry.hpp"
#include "invaders/render/cell.hpp"

namespace invaders::render {

/// With one row less than 80x24 the ground line is left off; with two the ship would be.
inline constexpr GridSize smallest_grid{80, 23};

constexpr bool is_playable(GridSize size) {
  return size.columns >= smallest_grid.columns && size.rows >= smallest_grid.rows;
}

/// Where the world lies on the grid: as large as fits, centred, and between 4:3 and 16:9.
class Viewport {
public:
  explicit Viewport(GridSize size);

  /// The world, in pixels.
  [[nodiscard]] Rect area() const { return area_; }

  /// A length as the nearest whole number of pixels.
  [[nodiscard]] int across(game::Length length) const;
  [[nodiscard]] int down(game::Length length) const;

  /// The left or top pixel of something `pixels` wide or tall whose middle is at `x` or `y`.
  [[nodiscard]] int left_of(game::Length x, int pixels) const;
  [[nodiscard]] int top_of(game::Length y, int pixels) const;

  [[nodiscard]] Rect rect(game::Box box) const;

  /// The most pixels that a sprite for `box` may take and still leave one free within `pitch`.
  [[nodiscard]] Rect room(game::Size box, game::Size pitch) const;

  /// Whether `pixels` cover three quarters of `width`.
  [[nodiscard]] bool fills(int pixels, game::Length width) const;

  /// The world's x at the middle of a column.
  [[nodiscard]] game::Length world_x(int column) const;

private:
  Rect area_;
};

} // namespace invaders::render
