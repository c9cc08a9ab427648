#include "invaders/input/step_steering.hpp"

#include "invaders/input/repeats.hpp"

namespace invaders::input {
namespace {

using namespace std::chrono_literals;

/// Repeats this close are bridged by an ordinary tap.
constexpr Duration brisk_repeat = 55ms;

/// This covers a network's jitter, and still stops the ship within 100 ms.
constexpr Duration shortest_hold = 84ms;

} // namespace

void StepSteering::on_direction(game::Direction direction, Instant now) {
  const Duration gap = direction == direction_ ? now - last_key_at_ : Duration::max();
  direction_ = direction;
  last_key_at_ = now;
  may_be_first_repeat_ = false;

  if (gap <= repeats::longest_interval) {
    // Quick to grow and slow to shrink, because a network delivers repeats in bunches.
    repeat_interval_ = std::max(gap, (repeat_interval_.value_or(gap) + gap) / 2);
    hold_for(std::max(shortest_hold, *repeat_interval_ * 7 / 4));
    return;
  }
  may_be_first_repeat_ = gap <= repeats::longest_delay;
  const bool repeats_slowly = repeat_interval_.value_or(repeats::longest_interval) > brisk_repeat;
  tap_left_ = may_be_first_repeat_ && repeats_slowly ? long_tap_distance : tap_distance;
  hold_left_ = 0;
}

void StepSteering::on_fire(Instant now) {
  const bool repeat_just_began =
      may_be_first_repeat_ && now - last_key_at_ < repeat_interval_.value_or(brisk_repeat);
  if (hold_left_ > 0 || repeat_just_began) hold_for(carry_after_fire);
}

void StepSteering::stop() {
  direction_ = game::Direction::None;
  tap_left_ = 0;
  hold_left_ = 0;
  may_be_first_repeat_ = false;
}

void StepSteering::hold_for(Duration time) {
  tap_left_ = 0;
  hold_left_ = static_cast<game::Ticks>(time / game::tick_duration);
}

game::Direction StepSteering::direction(game::Length speed) const {
  return hold_left_ > 0 || tap_left_ >= speed ? direction_ : game::Direction::None;
}

void StepSteering::advance(game::Length speed) {
  game::count_down(hold_left_);
  tap_left_ = std::max(0, tap_left_ - speed);
}

} // namespace invaders::input
