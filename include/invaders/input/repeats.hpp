#pragma once

#include "invaders/base/time.hpp"
#include "invaders/input/event.hpp"

namespace invaders::input {

/// What keyboards do with a held key: it repeats after a delay, and then at short intervals.
namespace repeats {

inline constexpr std::chrono::milliseconds shortest_delay{180};
inline constexpr std::chrono::milliseconds longest_delay{1100};

/// Ten a second with some jitter. Fingers tap more slowly than this.
inline constexpr std::chrono::milliseconds longest_interval{120};

} // namespace repeats

/// Tells a held key's repeats from new presses where both are plain bytes.
class RepeatDetector {
public:
  enum class Verdict : std::uint8_t {
    Press,
    Repeat,
    /// A second press or a first repeat. It was a press if no other follows by `deadline`.
    Undecided,
  };

  Verdict classify(const Key& key, Instant now);

  /// Whether the last key is known to be held, and is still repeating.
  [[nodiscard]] bool is_repeating(Instant now) const {
    return last_ == Verdict::Repeat && now - last_at_ <= repeats::longest_interval;
  }
  [[nodiscard]] Instant deadline() const { return last_at_ + repeats::longest_interval; }

private:
  KeyCode last_code_ = 0;
  Instant last_at_;
  Verdict last_ = Verdict::Press;
  int quick_keys_ = 0;
};

} // namespace invaders::input
