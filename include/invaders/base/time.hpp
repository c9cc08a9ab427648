#pragma once

#include <chrono>

namespace invaders {

/// A moment of real time. Only `platform` reads a clock; all other code is passed the time.
using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

} // namespace invaders
