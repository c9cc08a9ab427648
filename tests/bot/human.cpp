#include "bot/human.hpp"

#include "invaders/bot/tactics.hpp"

#include <cstdlib>
#include <utility>

namespace invaders::bot {
namespace {

using game::Direction;
using game::Ticks;
using game::units;
using input::KeyStyle;

/// Two draws of this size add up to the error, which changes every half second.
constexpr game::Length aim_spread = units(14);
constexpr Ticks aim_interval = 30;

/// A key is down for 67 ms at least. One finger taps about six times a second, and the next finger
/// can follow it after 100 ms. Fire is tapped four times a second.
constexpr Ticks shortest_press = 4;
constexpr Ticks quickest_tap = 9;
constexpr Ticks slowest_tap = 12;
constexpr Ticks next_finger = 6;
constexpr Ticks quickest_shot = 12;
constexpr Ticks slowest_shot = 18;

/// A run is ended up to 33 ms early or late.
constexpr Ticks stop_spread = 2;

/// Nearer than this is near enough.
constexpr game::Length close_enough = units(12);

/// A run that has gone this far past its goal is turned round, not just stopped.
constexpr game::Length worth_turning = units(24);

/// Under `--keys hold`, holding the key is quicker than tapping it beyond this.
constexpr game::Length worth_holding = units(150);

/// Without key-up, the ship runs on for this long after a repeating key comes up.
constexpr Ticks coasting_time = 4;

} // namespace

Human::Human(std::uint64_t seed, Equipment equipment)
    : random_{~seed}, equipment_{equipment}, keyboard_{equipment.keyboard, controls_} {
  // The Space that starts the game.
  keyboard_.release(U' ');
}

bool Human::uses(KeyStyle style) const {
  return !equipment_.keyboard.reports_releases && equipment_.assists.keys == style;
}

bool Human::has_stop_key() const {
  return uses(KeyStyle::Auto) || uses(KeyStyle::Latch);
}

void Human::think(game::Perspective view) {
  observations_.push_back(view.state);
  if (observations_.size() <= reaction_time / thinking_interval) return;
  // All is out of date but the place of its own ship, which it knows from its own keys.
  game::State& state = observations_.front();
  state.players[view.seat].ship.x = view.player.ship.x;
  const game::Perspective seen{state, view.seat};
  if (clock_ % aim_interval == 0)
    aim_error_ =
        random_.between(-aim_spread, aim_spread) + random_.between(-aim_spread, aim_spread);
  const PlayerLimits limits{.delay = reaction_time,
                            .speed = uses(KeyStyle::Hold) ? units(2)
                                                          : seen.player.ship.spec.speed * 3 / 4,
                            .margin = units(18)};
  // Like most people, it keeps firing at all that is not its own shelter.
  const game::Length wanted_x = best_x(seen, limits) + aim_error_;
  const bool in_place = std::abs(wanted_x - seen.player.ship.x) < input::StepSteering::tap_distance;
  const bool clear = in_place || !is_sheltered(state, seen.player.ship.x);
  goal_x_ = safest_x_near(seen, wanted_x, limits);
  wants_fire_ =
      clear && (!seen.player.ship.spec.single_shot || has_target_above(seen, reaction_time));
  observations_.pop_front();
}

void Human::press(input::KeyCode code) {
  let_go();
  keyboard_.press(down_ = code, now());
  down_for_ = shortest_press;
}

void Human::let_go() {
  if (down_ != 0) keyboard_.release(std::exchange(down_, 0));
}

void Human::start_moving(game::Length distance, game::Length speed) {
  // It does not begin a run that must end further from the goal than it is now.
  const game::Length half_least_run = has_stop_key() ? next_finger * speed / 2 : 0;
  const Direction way = game::toward(distance, std::max(close_enough, half_least_run));
  if (way == Direction::None) return;
  // The step keys are for aiming at leisure. A bot that dodges with them scores a quarter less.
  const bool taps = uses(KeyStyle::Hold) && std::abs(distance) <= worth_holding;
  press(way == Direction::Left ? input::key::left : input::key::right);
  running_ = taps ? Direction::None : way;
  stop_error_ = random_.between(-stop_spread, stop_spread);
  steering_hand_busy_ = taps ? random_.between(quickest_tap, slowest_tap) : next_finger;
}

void Human::steer(const game::Ship& ship) {
  const game::Length distance = goal_x_.value_or(ship.x) - ship.x;
  const bool hand_free = game::count_down(steering_hand_busy_);
  const bool can_let_go = game::count_down(down_for_);
  if (running_ == Direction::None) {
    if (can_let_go) let_go();
    if (hand_free) start_moving(distance, ship.spec.speed);
    return;
  }
  const bool coasts = !equipment_.keyboard.reports_releases && !uses(KeyStyle::Latch) &&
                      keyboard_.is_repeating(down_);
  const Ticks lead = stop_error_ + (coasts ? coasting_time : 0);
  const bool at_wall =
      ship.x == (running_ == Direction::Left ? ship.spec.least_x : ship.spec.most_x);
  const bool arrived = sign(running_) * distance <= lead * ship.spec.speed || at_wall;
  // A ship that stands although its key is held is noticed, and the key is pressed again.
  stalled_for_ = ship.moving == Direction::None ? stalled_for_ + 1 : 0;
  const bool stalled = stalled_for_ > (uses(KeyStyle::Hold) ? 3 : 1) * reaction_time;
  const bool would_overshoot = sign(running_) * distance < (lead - 1) * ship.spec.speed;
  const bool needs_stop_key = has_stop_key() && (!coasts || would_overshoot);
  if (!(arrived || stalled) || !(needs_stop_key ? hand_free : can_let_go)) return;

  const bool turns = sign(running_) * distance < -worth_turning;
  running_ = Direction::None;
  stalled_for_ = 0;
  let_go();
  if (turns && hand_free) return start_moving(distance, ship.spec.speed);
  if (needs_stop_key) press(input::key::down);
  steering_hand_busy_ = needs_stop_key ? next_finger : quickest_tap - shortest_press;
}

void Human::fire() {
  if (fire_down_for_ > 0 && game::count_down(fire_down_for_)) keyboard_.release(U' ');
  // Under `--keys hold`, firing would end a run.
  const bool would_stall = uses(KeyStyle::Hold) && running_ != Direction::None;
  if (!game::count_down(firing_hand_busy_) || !wants_fire_ || would_stall ||
      equipment_.assists.autofire)
    return;
  keyboard_.press(U' ', now());
  fire_down_for_ = shortest_press;
  firing_hand_busy_ = random_.between(quickest_shot, slowest_shot);
}

game::Command Human::play(game::Perspective view) {
  if (clock_ % thinking_interval == 0) think(view);
  keyboard_.advance(now());
  steer(view.player.ship);
  fire();
  const game::Command command = controls_.take(view, equipment_.assists, now());
  ++clock_;
  return command;
}

} // namespace invaders::bot
