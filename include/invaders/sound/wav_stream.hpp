#pragma once

#include "invaders/base/time.hpp"
#include "invaders/sound/synthesizer.hpp"

#include <string>
#include <vector>

namespace invaders::sound {

/// The synthesizer's sound in real time, as a WAV file with no end.
///
/// Nothing says how far behind the far end is playing. So a long silence is not sent, which lets
/// the player catch up, and so is anything that would only wait in a full pipe.
class WavStream {
public:
  static constexpr int sample_rate_hz = 22'050;
  static constexpr int bytes_per_second = 2 * sample_rate_hz;

  /// Longer than the gaps of play, and enough to push a sound's end through a player's buffers.
  static constexpr std::chrono::milliseconds longest_silence{400};

  /// More than this, waiting to be read, is a reader that has fallen behind.
  static constexpr std::chrono::milliseconds longest_backlog{50};

  explicit WavStream(Channel& channel) : synthesizer_{channel, sample_rate_hz} {}

  static std::string header();

  /// The samples from the last call up to `now`.
  std::string take(Instant now, std::size_t unread_bytes);

  /// Sends nothing until then.
  void withhold_until(Instant time) { withheld_until_ = time; }

  /// When to call `take` again, if no sound is started before.
  [[nodiscard]] Deadline wake_at() const;

private:
  Synthesizer synthesizer_;
  std::vector<float> samples_;
  Instant rendered_until_;
  Instant withheld_until_;
  Duration silence_ = longest_silence;
};

} // namespace invaders::sound
