#include "invaders/render/viewport.hpp"

#include <cstdint>

namespace invaders::render {
namespace {

using game::Length;
using game::world;

/// floor(`length` * `pixels` / `whole` + `halves` / 2), for lengths of either sign.
int scaled(Length length, int pixels, Length whole, int halves) {
  const std::int64_t twice = 2 * std::int64_t{length} * pixels + std::int64_t{halves} * whole;
  const std::int64_t divisor = 2 * std::int64_t{whole};
  return static_cast<int>((twice >= 0 ? twice : twice - divisor + 1) / divisor);
}

int room_along(Length box, Length pitch, int pixels, Length whole) {
  return std::min(-scaled(-box, pixels, whole, 0), scaled(pitch, pixels, whole, 0) - 1);
}

} // namespace

Viewport::Viewport(GridSize size) {
  constexpr int least_height = 2 * (smallest_grid.rows + 1);
  const int full_height = std::max(least_height, 2 * size.rows);
  area_.width = std::clamp(size.columns, smallest_grid.columns, full_height * 16 / 9);
  area_.height = std::min(full_height, area_.width * 3 / 8 * 2);
  area_.x = std::max(0, size.columns - area_.width) / 2;
  area_.y = (full_height - area_.height) / 4 * 2;
}

int Viewport::across(Length length) const {
  return scaled(length, area_.width, world.right, 1);
}

int Viewport::down(Length length) const {
  return scaled(length, area_.height, world.bottom, 1);
}

int Viewport::left_of(Length x, int pixels) const {
  return area_.x + scaled(x, area_.width, world.right, 1 - pixels);
}

int Viewport::top_of(Length y, int pixels) const {
  return area_.y + scaled(y, area_.height, world.bottom, 1 - pixels);
}

Rect Viewport::rect(game::Box box) const {
  return {area_.x + across(box.left), area_.y + down(box.top), across(box.right) - across(box.left),
          down(box.bottom) - down(box.top)};
}

Rect Viewport::room(game::Size box, game::Size pitch) const {
  return {.width = room_along(box.width, pitch.width, area_.width, world.right),
          .height = room_along(box.height, pitch.height, area_.height, world.bottom)};
}

bool Viewport::fills(int pixels, Length width) const {
  return 4 * std::int64_t{pixels} * world.right >= 3 * std::int64_t{width} * area_.width;
}

Length Viewport::world_x(int column) const {
  const std::int64_t halves = 2 * std::clamp(column - area_.x, 0, area_.width - 1) + 1;
  return static_cast<Length>(halves * world.right / (2 * std::int64_t{area_.width}));
}

} // namespace invaders::render
