#pragma once

#include <cstdint>

namespace invaders::game {

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
  return value ^ (value >> 31U);
}

/// A generator that gives the same numbers everywhere, which the standard distributions do not.
class Random {
public:
  constexpr Random() = default;
  constexpr explicit Random(std::uint64_t seed) : state_{scramble(seed)} {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

  template <class Integer>
  constexpr Integer below(Integer count) {
    return static_cast<Integer>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  constexpr bool one_in(int count) { return below(count) == 0; }

  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
  std::uint64_t state_ = 0;
};

} // namespace invaders::game
