#include "bot/human.hpp"

#include "invaders/bot/tactics.hpp"

#include <cstdlib>

namespace invaders::bot {
namespace {

using game::Direction;
using game::Ticks;
using game::units;

/// Two draws of this size add up to the error, which changes every half second.
constexpr game::Length aim_spread = units(14);
constexpr Ticks aim_interval = 30;

/// About six taps a second to steer and four to fire.
constexpr Ticks quickest_tap = 9;
constexpr Ticks slowest_tap = 12;
constexpr Ticks quickest_shot = 12;
constexpr Ticks slowest_shot = 18;

/// A key starts to repeat after half a second, thirty times a second.
constexpr Ticks repeat_delay = 30;
constexpr Ticks repeat_interval = 2;

/// Beyond this, holding the key is quicker than tapping it.
constexpr game::Length worth_holding = units(150);
/// The ship runs on for this long after a held key comes up.
constexpr Ticks coasting_time = 6;

constexpr PlayerLimits tapping{
    .delay = Human::reaction_time, .speed = units(2), .margin = units(18)};

input::Action key_for(Direction direction) {
  return direction == Direction::Left ? input::Action::Left : input::Action::Right;
}

} // namespace

void Human::think(const game::State& present) {
  observations_.push_back(present);
  if (observations_.size() <= reaction_time / thinking_interval) return;
  // All is out of date but the place of its own ship, which it knows from its own keys.
  game::State& state = observations_.front();
  state.ship.x = present.ship.x;
  if (clock_ % aim_interval == 0)
    aim_error_ =
        random_.between(-aim_spread, aim_spread) + random_.between(-aim_spread, aim_spread);
  // Like most people, it keeps firing at all that is not its own shelter.
  const game::Length wanted_x = best_x(state, tapping) + aim_error_;
  const bool in_place = std::abs(wanted_x - state.ship.x) < input::RepeatSteering::tap_distance;
  const bool clear = in_place || !is_sheltered(state, state.ship.x);
  const bool one_shot = state.ship.spec.single_shot;
  goal_x_ = safest_x_near(state, wanted_x, tapping);
  wants_fire_ = clear && (!one_shot || has_target_above(state, reaction_time));
  observations_.pop_front();
}

void Human::press(input::Action action) {
  controls_.on_key({}, action, now());
}

void Human::steer(const game::Ship& ship) {
  const game::Length distance = goal_x_.value_or(ship.x) - ship.x;
  const bool hand_free = game::count_down(steering_hand_busy_);
  if (held_ != game::toward(distance, coasting_time * ship.spec.speed)) held_ = Direction::None;
  if (held_ != Direction::None) {
    if (!game::count_down(next_repeat_)) return;
    press(key_for(held_));
    next_repeat_ = repeat_interval;
    steering_hand_busy_ = coasting_time;
    return;
  }
  const Direction direction = game::toward(distance, input::RepeatSteering::tap_distance * 3 / 5);
  if (!hand_free || direction == Direction::None) return;
  press(key_for(direction));
  steering_hand_busy_ = random_.between(quickest_tap, slowest_tap);
  next_repeat_ = repeat_delay;
  if (std::abs(distance) > worth_holding) held_ = direction;
}

game::Command Human::play(const game::State& state) {
  if (clock_ % thinking_interval == 0) think(state);
  steer(state.ship);
  // Firing would end the repeats of a held key.
  if (game::count_down(firing_hand_busy_) && wants_fire_ && held_ == Direction::None) {
    press(input::Action::Fire);
    firing_hand_busy_ = random_.between(quickest_shot, slowest_shot);
  }
  ++clock_;
  return controls_.take(state, {}, now());
}

} // namespace invaders::bot
