#include "invaders/input/glide_steering.hpp"

#include "invaders/input/repeats.hpp"

#include <algorithm>
#include <utility>

namespace invaders::input {
namespace {

using namespace std::chrono_literals;

/// How late a first repeat may come, through a network, without a stall.
constexpr Duration first_repeat_slack = 60ms;

/// A key that comes this close to the repeat delay is taken for the first repeat.
constexpr Duration repeat_delay_tolerance = 20ms;

/// This covers a network's jitter, and still stops the ship within 100 ms.
constexpr Duration shortest_glide = 90ms;

} // namespace

bool GlideSteering::is_repeat_delay(Duration gap) const {
  const auto is_near = [&](Duration delay) {
    return std::chrono::abs(gap - delay) <= repeat_delay_tolerance;
  };
  if (repeat_delay_) return is_near(*repeat_delay_);
  return is_near(250ms) || is_near(500ms) || is_near(default_repeat_delay);
}

void GlideSteering::on_direction(game::Direction direction, Instant now) {
  const Duration gap =
      direction == direction_ && last_key_at_ ? now - *last_key_at_ : Duration::max();
  // The gap after a run of repeats is a network's hiccup or a new press, and never the delay.
  const bool follows_press = last_gap_ > repeats::longest_interval;
  const bool may_be_delay =
      follows_press && gap >= repeats::shortest_delay && gap <= repeats::longest_delay;
  const std::optional<Duration> delay =
      std::exchange(unconfirmed_delay_, may_be_delay ? std::optional{gap} : std::nullopt);
  last_gap_ = gap;
  direction_ = direction;
  last_key_at_ = now;

  if (gap <= repeats::longest_interval) {
    if (delay) repeat_delay_ = delay;
    // Quick to grow and slow to shrink, because a network delivers repeats in bunches.
    repeat_interval_ = std::max(gap, (repeat_interval_.value_or(gap) + gap) / 2);
  } else if (!may_be_delay || !is_repeat_delay(gap)) {
    moves_until_ = now + repeat_delay_.value_or(default_repeat_delay) + first_repeat_slack;
    return;
  }
  moves_until_ = now + std::max(shortest_glide, repeat_interval_.value_or(0ms) * 5 / 4);
}

void GlideSteering::on_other_key(Instant now) {
  last_key_at_.reset();
  if (now < moves_until_) moves_until_ = std::max(moves_until_, now + carry_after_other_key);
}

} // namespace invaders::input
