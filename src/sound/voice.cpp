#include "invaders/sound/voice.hpp"

#include <algorithm>
#include <numbers>

namespace invaders::sound {
namespace {

/// Pitch and envelope are worked out once a slice, which is under 1.5 ms.
constexpr std::size_t slice_samples = 32;

constexpr float highest_step = 0.45F;

} // namespace

void Voice::start(const Tone& tone, int sample_rate_hz) {
  *this = {};
  tone_ = tone;
  sample_time_ = Seconds{1.0F / static_cast<float>(sample_rate_hz)};
  released_at_ = tone.gate;
  age_samples_ = -static_cast<std::ptrdiff_t>(tone.delay / sample_time_);
  octaves_ = std::log2(tone.to_hz / tone.from_hz);
  smoothing_ =
      1.0F - std::exp(-2.0F * std::numbers::pi_v<float> * tone.cutoff_hz * sample_time_.count());
  sounding_ = true;
}

void Voice::release() {
  released_at_ = std::clamp(age(), Seconds{}, released_at_);
}

Seconds Voice::age() const {
  return static_cast<float>(age_samples_) * sample_time_;
}

template <Wave Shape>
void Voice::add_slice(std::span<float> mix, float step, float from_level, float to_level) {
  // Copies, because the compiler must assume that a write to `mix` may change a member.
  Oscillator oscillator = oscillator_;
  float filtered = filtered_;
  const float smoothing = smoothing_;
  const float slope = (to_level - from_level) / static_cast<float>(mix.size());
  float level = from_level;
  for (float& sample : mix) {
    filtered = filtered * (1.0F - smoothing) + oscillator.next<Shape>(step) * smoothing;
    sample += filtered * level;
    level += slope;
  }
  oscillator_ = oscillator;
  filtered_ = filtered;
}

void Voice::add_to(std::span<float> mix) {
  if (age_samples_ < 0) {
    const std::ptrdiff_t waited = std::min(-age_samples_, std::ssize(mix));
    age_samples_ += waited;
    mix = mix.subspan(static_cast<std::size_t>(waited));
  }
  while (sounding_ && !mix.empty()) {
    const std::span<float> slice = mix.first(std::min(slice_samples, mix.size()));
    mix = mix.subspan(slice.size());
    const Seconds begin = age();
    age_samples_ += std::ssize(slice);

    const float turns = begin.count() * tone_.warble_hz;
    const float warble = tone_.warble_depth * sine(turns - std::floor(turns));
    const float glide = std::exp2(octaves_ * std::min(1.0F, begin / tone_.gate));
    const float step =
        std::min(highest_step, tone_.from_hz * glide * (1.0F + warble) * sample_time_.count());
    const float from = tone_.gain * tone_.envelope.level(begin, released_at_);
    const float to = tone_.gain * tone_.envelope.level(age(), released_at_);

    switch (tone_.wave) {
    case Wave::Sine: add_slice<Wave::Sine>(slice, step, from, to); break;
    case Wave::Square: add_slice<Wave::Square>(slice, step, from, to); break;
    case Wave::Saw: add_slice<Wave::Saw>(slice, step, from, to); break;
    case Wave::Noise: add_slice<Wave::Noise>(slice, step, from, to); break;
    }
    sounding_ = age() < released_at_ + tone_.envelope.release;
  }
}

void start_on_free_voice(std::span<Voice> voices, const Tone& tone, int sample_rate_hz) {
  const auto free =
      std::ranges::find_if_not(voices, [](const Voice& voice) { return voice.sounding(); });
  if (free != voices.end()) free->start(tone, sample_rate_hz);
}

} // namespace invaders::sound
