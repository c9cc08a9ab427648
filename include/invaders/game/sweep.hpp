#pragma once

#include "invaders/game/geometry.hpp"

#include <cstdint>
#include <optional>

namespace invaders::game {

/// How far along its path something is, from 0 to `whole_path`.
using Progress = std::int64_t;

inline constexpr Progress whole_path = Progress{1} << 30;

/// A box on its way through one tick, for collisions that no speed can tunnel through.
class Sweep {
public:
  constexpr Sweep(Box start, Point travel)
      : start_{start}, travel_{travel}, hull_{start.joined(start.moved(travel))} {}

  /// When the box first overlaps `target`, if it ever does.
  [[nodiscard]] std::optional<Progress> meets(Box target) const {
    return hull_.overlaps(target) ? entry_into(target) : std::nullopt;
  }

  [[nodiscard]] constexpr Box hull() const { return hull_; }

private:
  [[nodiscard]] std::optional<Progress> entry_into(Box target) const;

  Box start_;
  Point travel_;
  Box hull_;
};

} // namespace invaders::game
