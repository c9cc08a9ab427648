#pragma once

#include <cmath>
#include <cstdint>

namespace invaders::sound {

enum class Wave : std::uint8_t { Sine, Square, Saw, Noise };

/// sin(2 pi `phase`) for a phase in [0, 1), true to about -75 dB and far cheaper than std::sin.
inline float sine(float phase) {
  const float centred = 0.5F - phase;
  const float x = std::copysign(0.25F - std::fabs(0.25F - std::fabs(centred)), centred);
  return x * (6.281264F + x * x * (-41.095269F + x * x * 73.585515F));
}

/// Moves a phase on by less than a turn.
inline float advance_phase(float phase, float step) {
  phase += step;
  return phase >= 1.0F ? phase - 1.0F : phase;
}

/// A source of samples in [-1, 1]. Its edges are band-limited (polyBLEP), so a sweep does not
/// whine.
class Oscillator {
public:
  /// `step` is the frequency over the sample rate.
  template <Wave Shape>
  float next(float step) {
    const float phase = phase_;
    phase_ = advance_phase(phase_, step);
    if constexpr (Shape == Wave::Sine) {
      return sine(phase);
    } else if constexpr (Shape == Wave::Square) {
      return (phase < 0.5F ? 1.0F : -1.0F) + edge(phase, step) -
             edge(advance_phase(phase, 0.5F), step);
    } else if constexpr (Shape == Wave::Saw) {
      return 2.0F * phase - 1.0F - edge(phase, step);
    } else {
      // A new random level each cycle gives the noise a pitch.
      if (phase_ < phase) noise_ = noise_ * 1664525U + 1013904223U;
      return static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31F;
    }
  }

private:
  /// The polyBLEP correction for a jump from -1 to 1 at phase 0.
  static float edge(float phase, float step) {
    if (phase < step) {
      const float rest = 1.0F - phase / step;
      return -rest * rest;
    }
    if (phase > 1.0F - step) {
      const float rest = 1.0F - (1.0F - phase) / step;
      return rest * rest;
    }
    return 0.0F;
  }

  float phase_ = 0.0F;
  std::uint32_t noise_ = 1;
};

} // namespace invaders::sound
