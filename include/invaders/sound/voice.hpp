#pragma once

#include "invaders/sound/envelope.hpp"
#include "invaders/sound/oscillator.hpp"

#include <span>

namespace invaders::sound {

struct Tone {
  Wave wave = Wave::Square;
  float from_hz = 440.0F;
  float to_hz = from_hz; ///< Reached exponentially at the end of `gate`.
  Seconds gate{};
  Adsr envelope{};
  float gain = 0.2F;
  float cutoff_hz = 8000.0F;
  float warble_hz = 0.0F;
  float warble_depth = 0.0F; ///< As a share of the frequency.
  Seconds delay{};
};

class Voice {
public:
  void start(const Tone& tone, int sample_rate_hz);

  /// Ends the gate now, if it has not ended.
  void release();

  [[nodiscard]] bool sounding() const { return sounding_; }

  void add_to(std::span<float> mix);

private:
  template <Wave Shape>
  void add_slice(std::span<float> mix, float step, float from_level, float to_level);

  [[nodiscard]] Seconds age() const;

  Tone tone_;
  Oscillator oscillator_;
  Seconds sample_time_{};
  Seconds released_at_{};
  std::ptrdiff_t age_samples_ = 0; ///< Negative during the delay.
  float octaves_ = 0.0F;
  float smoothing_ = 1.0F;
  float filtered_ = 0.0F;
  bool sounding_ = false;
};

/// With every voice busy the new tone is dropped: cutting an old one short would click.
void start_on_free_voice(std::span<Voice> voices, const Tone& tone, int sample_rate_hz);

} // namespace invaders::sound
