#include "invaders/input/repeats.hpp"

#include <algorithm>

namespace invaders::input {
namespace {

using namespace std::chrono_literals;

/// Repeats that a network has held up are still repeats.
constexpr Duration longest_gap_in_repeats = 250ms;

/// Keys closer than this came in one packet, and say nothing of the keyboard.
constexpr Duration shortest_interval = 10ms;

/// So many quick keys in a row are repeats, even if their delay was not seen.
constexpr int quick_keys_in_a_hold = 5;

} // namespace

RepeatDetector::Verdict RepeatDetector::classify(const Key& key, Instant now) {
  const Duration gap = key.code == last_code_ ? now - last_at_ : Duration::max();
  const bool quick = gap >= shortest_interval && gap <= repeats::longest_interval;
  quick_keys_ = quick ? std::min(quick_keys_ + 1, quick_keys_in_a_hold) : 0;
  const bool repeats = key.stroke == Stroke::Repeat || quick_keys_ == quick_keys_in_a_hold ||
                       (last_ == Verdict::Repeat && gap <= longest_gap_in_repeats) ||
                       (last_ == Verdict::Undecided && gap <= repeats::longest_interval);
  const bool may_be_first_repeat = gap >= repeats::shortest_delay && gap <= repeats::longest_delay;
  last_code_ = key.code;
  last_at_ = now;
  last_ = may_be_first_repeat ? Verdict::Undecided : Verdict::Press;
  if (repeats) last_ = Verdict::Repeat;
  // A terminal that reports releases says which it is.
  if (key.stroke == Stroke::Press && key.code < key::up) last_ = Verdict::Press;
  return last_;
}

} // namespace invaders::input
