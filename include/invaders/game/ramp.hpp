#pragma once

#include <algorithm>
#include <limits>

namespace invaders::game {

/// A number of the rules that changes steadily with the level, up or down to a limit.
struct Ramp {
  int first = 0;
  int per_ten_levels = 0;
  int limit =
      per_ten_levels < 0 ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();

  [[nodiscard]] constexpr int at(int level) const {
    const int value = first + (level - 1) * per_ten_levels / 10;
    return per_ten_levels < 0 ? std::max(value, limit) : std::min(value, limit);
  }
};

} // namespace invaders::game
