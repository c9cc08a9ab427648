#pragma once

#include <algorithm>
#include <chrono>

namespace invaders::sound {

using Seconds = std::chrono::duration<float>;

/// Attack, decay, sustain, release. No time may be zero: that would be a click.
struct Adsr {
  Seconds attack;
  Seconds decay;
  float sustain = 1.0F;
  Seconds release;

  /// The level at `age` of a note that is let go at `gate`.
  [[nodiscard]] constexpr float level(Seconds age, Seconds gate) const {
    if (age <= gate) return held_level(age);
    const float left = std::max(0.0F, 1.0F - (age - gate) / release);
    return held_level(gate) * left * left;
  }

private:
  [[nodiscard]] constexpr float held_level(Seconds age) const {
    if (age < attack) return age / attack;
    return sustain + (1.0F - sustain) * std::max(0.0F, 1.0F - (age - attack) / decay);
  }
};

} // namespace invaders::sound
