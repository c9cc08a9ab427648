#include "invaders/sound/wav_stream.hpp"

#include <cmath>
#include <utility>

namespace invaders::sound {
namespace {

using namespace std::chrono_literals;

/// A little more than a tick, so that in play the ticks set the pace.
constexpr Duration longest_block = 20ms;

/// After a longer wait than this, the sound goes on from now.
constexpr Duration longest_catch_up = 100ms;

std::int64_t samples_until(Instant time) {
  const Duration since = time.time_since_epoch();
  return since / 1s * WavStream::sample_rate_hz + since % 1s * WavStream::sample_rate_hz / 1s;
}

void append(std::string& bytes, std::uint32_t value, unsigned size) {
  for (unsigned index = 0; index < size; ++index)
    bytes += static_cast<char>(value >> (8 * index));
}

} // namespace

std::string WavStream::header() {
  // The largest lengths stand for unknown ones.
  constexpr std::uint32_t endless = 0xFFFF'FFFF;
  constexpr std::uint32_t format_bytes = 16;
  constexpr std::uint32_t integer_samples = 1;
  constexpr std::uint32_t channels = 1;
  std::string bytes = "RIFF";
  append(bytes, endless, 4);
  append(bytes += "WAVEfmt ", format_bytes, 4);
  append(bytes, integer_samples, 2);
  append(bytes, channels, 2);
  append(bytes, sample_rate_hz, 4);
  append(bytes, bytes_per_second, 4);
  append(bytes, sizeof(std::int16_t), 2);
  append(bytes, 8 * sizeof(std::int16_t), 2);
  append(bytes += "data", endless, 4);
  return bytes;
}

std::string WavStream::take(Instant now, std::size_t unread_bytes) {
  const Instant from =
      now - rendered_until_ > longest_catch_up ? now - longest_block : rendered_until_;
  samples_.resize(static_cast<std::size_t>(samples_until(now) - samples_until(from)));
  if (samples_.empty()) return {};
  rendered_until_ = now;
  synthesizer_.render(samples_);
  std::string bytes;
  for (const float sample : samples_)
    append(bytes, static_cast<std::uint32_t>(std::lround(sample * 32'767)), 2);
  const bool is_silent = bytes.find_first_not_of('\0') == std::string::npos;
  silence_ = is_silent ? std::min<Duration>(silence_ + (now - from), longest_silence) : Duration{};
  const bool is_behind = std::cmp_greater(unread_bytes, bytes_per_second * longest_backlog / 1s);
  return silence_ == longest_silence || is_behind || now < withheld_until_ ? "" : bytes;
}

Deadline WavStream::wake_at() const {
  return silence_ < longest_silence ? std::optional{rendered_until_ + longest_block} : std::nullopt;
}

} // namespace invaders::sound
