#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace invaders {

/// A moment of real time. Only `platform` reads a clock; all other code is passed the time.
using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// When something is to happen, if ever.
using Deadline = std::optional<Instant>;

constexpr bool has_come(Deadline deadline, Instant now) {
  return deadline && *deadline <= now;
}

constexpr Deadline earliest(std::initializer_list<Deadline> deadlines) {
  return std::ranges::min(deadlines, [](Deadline a, Deadline b) { return a && (!b || *a < *b); });
}

} // namespace invaders
