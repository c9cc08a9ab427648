#pragma once

#include "invaders/base/time.hpp"

#include <cstdint>

namespace invaders::game {

/// Game time: a count of calls to `step`.
using Ticks = std::int32_t;

inline constexpr Ticks ticks_per_second = 60;
inline constexpr Duration tick_duration = Duration{std::chrono::seconds{1}} / ticks_per_second;

constexpr std::chrono::seconds whole_seconds(Ticks ticks) {
  return std::chrono::seconds{ticks / ticks_per_second};
}

/// Counts a timer down and says whether it has run out. It then stays at zero.
constexpr bool count_down(Ticks& timer) {
  if (timer > 0) --timer;
  return timer == 0;
}

} // namespace invaders::game
