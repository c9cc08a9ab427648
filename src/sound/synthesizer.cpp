#include "invaders/sound/synthesizer.hpp"

#include "invaders/sound/effects.hpp"

#include <algorithm>

namespace invaders::sound {
namespace {

/// The time from silence to full volume: long enough for muting not to click.
constexpr Seconds volume_ramp{0.02F};

/// Leaves ordinary levels alone, and bends a pile-up smoothly to stay under full scale.
float limit(float sample) {
  constexpr float knee = 0.7F;
  constexpr float headroom = 0.28F;
  const float excess = std::fabs(sample) - knee;
  if (excess <= 0.0F) return sample;
  return std::copysign(knee + headroom * excess / (headroom + excess), sample);
}

} // namespace

void Synthesizer::render(std::span<float> buffer) {
  const Ambience ambience = channel_->ambience();
  for (auto tones = channel_->receive(); !tones.empty(); tones = channel_->receive()) {
    for (const Tone& tone : tones)
      start_on_free_voice(voices_, tone, sample_rate_hz_);
  }
  follow_ufo(ambience.ufo);

  std::ranges::fill(buffer, 0.0F);
  for (Voice& voice : voices_)
    voice.add_to(buffer);
  ufo_voice_.add_to(buffer);
  music_.add_to(buffer, ambience.tension, ambience.variation);
  apply_volume(buffer, ambience.volume_percent);
}

void Synthesizer::follow_ufo(bool flying) {
  if (!flying) {
    ufo_voice_.release();
  } else if (!ufo_voice_.sounding()) {
    ufo_voice_.start(ufo_warble, sample_rate_hz_);
  }
}

void Synthesizer::apply_volume(std::span<float> buffer, int volume_percent) {
  // Squared, so that equal steps of the setting sound about equal.
  const float target = static_cast<float>(volume_percent * volume_percent) / 10'000.0F;
  const float most_change = 1.0F / (volume_ramp.count() * static_cast<float>(sample_rate_hz_));
  float gain = gain_;
  for (float& sample : buffer) {
    if (gain != target) gain = std::clamp(target, gain - most_change, gain + most_change);
    sample = limit(sample) * gain;
  }
  gain_ = gain;
}

} // namespace invaders::sound
