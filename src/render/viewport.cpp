#include "invaders/render/viewport.hpp"

#include <cstdint>

namespace invaders::render {
namespace {

using game::field;
using game::Length;

constexpr Length field_height = field.bottom - field.top;

/// At 80x24, under the HUD and above the ground.
constexpr int usual_field_rows = 22;

/// A row of drones and the gap under it.
constexpr int least_row_pitch = 3;

/// floor(`length` * `pixels` / `whole` + `halves` / 2), for lengths of either sign.
int scaled(Length length, int pixels, Length whole, int halves) {
  const std::int64_t twice = 2 * std::int64_t{length} * pixels + std::int64_t{halves} * whole;
  const std::int64_t divisor = 2 * std::int64_t{whole};
  return static_cast<int>((twice >= 0 ? twice : twice - divisor + 1) / divisor);
}

} // namespace

int big_score_scale(GridSize size) {
  return is_at_least(size, {130, 44}) ? 1 + std::min(size.columns / 280, size.rows / 80) : 0;
}

Viewport::Viewport(GridSize size, Glyphs glyphs, Length column_pitch)
    : glyphs_{glyphs}, column_pitch_{column_pitch} {
  const CellGeometry cell = geometry();
  const GridSize least = smallest_grid(glyphs);
  size = {std::max(size.columns, least.columns), std::max(size.rows, least.rows)};
  const int hud_rows = first_free_row(size);
  const int ground_rows = size.rows > roomy_grid.rows ? 1 : 0;
  const int free_rows = size.rows - hud_rows - ground_rows;

  // The world is no wider than 16:9 and no taller than 4:3, with cells twice as tall as wide.
  const int most_columns = std::min(size.columns, free_rows * 128 / 33);
  // In a compact window no pixel can be spared.
  const int step = is_compact(size) ? 1 : cell.width;
  pitch_pixels_ = scaled(column_pitch, most_columns * cell.width, field.right, 0) / step * step;
  const int columns = -scaled(-field.right, pitch_pixels_, column_pitch * cell.width, 0);
  area_.width = columns * cell.width;
  const int rows = std::min(free_rows, std::max(usual_field_rows, columns * 11 / 32));
  area_.height = rows * cell.height;
  area_.x = (size.columns - columns) / 2 * cell.width;
  area_.y = (hud_rows + (free_rows - rows) / 2) * cell.height;
}

int Viewport::across(Length length) const {
  return scaled(length, pitch_pixels_, column_pitch_, 1);
}

int Viewport::down(Length length) const {
  return scaled(length, area_.height, field_height, 1);
}

int Viewport::left_of(Length x, int pixels) const {
  return area_.x + scaled(x, pitch_pixels_, column_pitch_, 1 - pixels);
}

int Viewport::top_of(Length y, int pixels) const {
  return area_.y + scaled(y - field.top, area_.height, field_height, 1 - pixels);
}

Place Viewport::place_of(game::Point centre, int columns) const {
  return geometry().cell_at(left_of(centre.x, (columns - 1) * geometry().width + 1),
                            top_of(centre.y, 1));
}

Rect Viewport::rect(game::Box box) const {
  const int x = left_of(box.left, 0);
  const int y = top_of(box.top, 0);
  return {x, y, left_of(box.right, 0) - x, top_of(box.bottom, 0) - y};
}

int Viewport::row_pitch(Length pitch) const {
  return std::max(least_row_pitch, down(pitch));
}

Rect Viewport::room(game::Size box, game::Size pitch) const {
  // Rows of two colours must not share a cell. With octants, they start on even pixels if they can.
  const int rows_apart = row_pitch(pitch.height);
  const int height = geometry().height;
  const int row_gap = height == 4 && rows_apart % 2 == 0 ? 2 : height - 1;
  return {.width = std::min(-scaled(-box.width, pitch_pixels_, column_pitch_, 0),
                            scaled(pitch.width, pitch_pixels_, column_pitch_, 0) - 1),
          .height =
              std::min(-scaled(-box.height, area_.height, field_height, 0), rows_apart - row_gap)};
}

bool Viewport::fills(int pixels, Length width) const {
  return 4 * std::int64_t{pixels} * column_pitch_ >= 3 * std::int64_t{width} * pitch_pixels_;
}

Length Viewport::world_x(int column) const {
  const int width = geometry().width;
  const std::int64_t halves =
      std::clamp((2 * column + 1) * width - 2 * area_.x, 1, 2 * area_.width - 1);
  return static_cast<Length>(halves * column_pitch_ / (2 * std::int64_t{pitch_pixels_}));
}

} // namespace invaders::render
