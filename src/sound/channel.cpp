#include "invaders/sound/channel.hpp"

#include "invaders/sound/effects.hpp"

namespace invaders::sound {
namespace {

constexpr std::chrono::milliseconds stale_after{250};

} // namespace

void Channel::send(const game::Event& event, Instant now) {
  const std::span<const Tone> tones = tones_for(event);
  if (!tones.empty()) cues_.push({tones, now});
}

void Channel::set(Ambience ambience, Instant now) {
  ambience_ = ambience;
  latest_ = now;
}

std::span<const Tone> Channel::receive() {
  while (const std::optional<Cue> cue = cues_.pop()) {
    if (latest_.load() - cue->sent_at < stale_after) return cue->tones;
  }
  return {};
}

} // namespace invaders::sound
