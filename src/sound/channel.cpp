#include "invaders/sound/channel.hpp"

#include "invaders/sound/effects.hpp"

namespace invaders::sound {
namespace {

constexpr std::chrono::milliseconds stale_after{250};

std::uint32_t wrapped(Instant time) {
  return static_cast<std::uint32_t>(time.time_since_epoch() / std::chrono::milliseconds{1});
}

} // namespace

void Channel::send(const game::Event& event, Instant now) {
  const std::span<const Tone> tones = tones_for(event);
  if (!tones.empty()) cues_.push({tones, wrapped(now)});
}

void Channel::set(Ambience ambience, Instant now) {
  ambience_ = ambience;
  latest_ = wrapped(now);
}

std::span<const Tone> Channel::receive() {
  while (const std::optional<Cue> cue = cues_.pop()) {
    const std::chrono::milliseconds age{static_cast<std::int32_t>(latest_ - cue->sent_at)};
    if (age < stale_after) return cue->tones;
  }
  return {};
}

} // namespace invaders::sound
