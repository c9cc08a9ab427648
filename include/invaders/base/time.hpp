#pragma once

#include <chrono>
#include <optional>

namespace invaders {

/// A moment of real time. Only `platform` reads a clock; all other code is passed the time.
using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// Of two deadlines, either of which may be none.
constexpr std::optional<Instant> earliest(std::optional<Instant> a, std::optional<Instant> b) {
  return a && (!b || *a < *b) ? a : b;
}

} // namespace invaders
