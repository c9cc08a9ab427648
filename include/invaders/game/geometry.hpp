#pragma once

#include <algorithm>
#include <cstdint>

namespace invaders::game {

/// A distance in 1/256 of a world unit; as a speed, that much per tick.
using Length = std::int32_t;

inline constexpr Length one_unit = 256;

/// Evaluated by the compiler, so that no floating point reaches a running game.
consteval Length units(double world_units) {
  return static_cast<Length>(world_units * one_unit);
}

enum class Direction : std::int8_t { Left = -1, None = 0, Right = 1 };

constexpr int sign(Direction direction) {
  return static_cast<int>(direction);
}

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(-sign(direction));
}

/// The way to go to cover `distance`, or None when it is no more than `slack`.
constexpr Direction toward(Length distance, Length slack) {
  if (distance > slack) return Direction::Right;
  return distance < -slack ? Direction::Left : Direction::None;
}

/// A place or a velocity; y runs down.
struct Point {
  Length x = 0;
  Length y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
  Length width = 0;
  Length height = 0;
};

/// Holds its left and top edges but not its right and bottom: boxes that touch do not overlap.
struct Box {
  Length left = 0;
  Length top = 0;
  Length right = 0;
  Length bottom = 0;

  static constexpr Box around(Point centre, Size size) {
    const Point corner{centre.x - size.width / 2, centre.y - size.height / 2};
    return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
  }

  [[nodiscard]] constexpr Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

  [[nodiscard]] constexpr Box moved(Point by) const {
    return {left + by.x, top + by.y, right + by.x, bottom + by.y};
  }

  [[nodiscard]] constexpr Box joined(Box other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  [[nodiscard]] constexpr bool overlaps(Box other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }

  [[nodiscard]] constexpr bool contains(Box other) const {
    return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
  }
};

inline constexpr Box world{0, 0, units(800), units(600)};

/// Where play happens: below the HUD's band and above the ground.
inline constexpr Box field{0, units(25), units(800), units(575)};

} // namespace invaders::game
