#pragma once

#include "invaders/sound/channel.hpp"
#include "invaders/sound/music.hpp"

#include <array>
#include <span>

namespace invaders::sound {

/// Turns what the channel carries into mono samples. It never allocates, locks or waits.
class Synthesizer {
public:
  Synthesizer(Channel& channel, int sample_rate_hz)
      : channel_{&channel}, sample_rate_hz_{sample_rate_hz} {}

  /// Fills the whole buffer, with samples strictly between -1 and 1.
  void render(std::span<float> buffer);

  /// Drops every sound in progress. Not while the stream runs.
  void forget() { *this = {*channel_, sample_rate_hz_}; }

private:
  void follow_ufo(bool flying);
  void apply_volume(std::span<float> buffer, int volume_percent);

  Channel* channel_;
  int sample_rate_hz_;
  std::array<Voice, 32> voices_{};
  Voice ufo_voice_;
  Music music_{sample_rate_hz_};
  float gain_ = 0.0F;
};

} // namespace invaders::sound
