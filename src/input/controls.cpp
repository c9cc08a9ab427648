#include "invaders/input/controls.hpp"

#include "invaders/bot/tactics.hpp"
#include "invaders/game/ship.hpp"

#include <utility>

namespace invaders::input {
namespace {

using game::Direction;

/// A press that comes a little before the gun is ready still fires.
constexpr game::Ticks fire_buffer_time = 12;

/// One column at 80x24.
constexpr game::Length least_move = game::units(10);

/// For each row that a finger is dragged.
constexpr game::Length wheel_step = game::units(30);

} // namespace

void Controls::note_stroke(const Key& key) {
  touched_ = true;
  if (key.stroke == Stroke::Release) {
    releases_seen_ = true;
    held_.release(key.physical);
    // A glide was only a guess at how long the key would be down.
    if (key.physical == glide_key_) glide_.stop();
  } else if (key.stroke == Stroke::Typed && releases_seen_) {
    releases_seen_ = false;
    held_.release_all();
  }
}

void Controls::on_key(const Key& key, std::optional<Action> action, Instant now) {
  note_stroke(key);
  if (key.stroke == Stroke::Release) return;
  if (releases_seen_) held_.press(key.physical, action, now);
  if (action == Action::Fire || releases_seen_) {
    fire_is_held_ = false;
  } else if (last_key_fired_ && repeats_.is_repeating(now)) {
    fire_is_held_ = true;
  }
  repeats_.classify(key, now);
  last_key_fired_ = action == Action::Fire;
  last_key_at_ = now;
  if (action != Action::Left && action != Action::Right && !releases_seen_)
    glide_.on_other_key(now);
  if (!action) return;
  switch (*action) {
  case Action::Left: return steer(Direction::Left, key, now);
  case Action::Right: return steer(Direction::Right, key, now);
  case Action::Down: return steer(Direction::None, key, now);
  case Action::StepLeft: return step(Direction::Left);
  case Action::StepRight: return step(Direction::Right);
  case Action::Fire:
    if (key.stroke != Stroke::Repeat || !releases_seen_) fire_wanted_for_ = fire_buffer_time;
    return steps_.on_fire(now);
  default: return;
  }
}

void Controls::steer(Direction direction, const Key& key, Instant now) {
  latched_ = direction;
  pointer_x_.reset();
  if (releases_seen_ || direction == Direction::None) {
    steps_.stop();
    glide_.stop();
    nudge_ = direction;
    nudge_left_ = key.stroke == Stroke::Repeat ? 0 : least_move;
  } else {
    steps_.on_direction(direction, now);
    glide_.on_direction(direction, now);
    glide_key_ = key.physical;
    nudge_left_ = 0;
  }
}

void Controls::step(Direction direction) {
  steps_.stop();
  glide_.stop();
  latched_ = Direction::None;
  pointer_x_.reset();
  nudge_ = direction;
  nudge_left_ = least_move;
}

void Controls::on_pointer(Pointer::Gesture gesture, game::Length world_x) {
  using enum Pointer::Gesture;
  touched_ = true;
  pointer_down_ = gesture == Press || gesture == Drag;
  const bool wheel = gesture == WheelUp || gesture == WheelDown;
  if (gesture == Press || wheel) fire_wanted_for_ = fire_buffer_time;
  // A drag's first turn of the wheel steers to the finger, and the others slide on from there.
  const std::optional<game::Length> last_wheel_x =
      std::exchange(wheel_x_, wheel ? std::optional{world_x} : std::nullopt);
  if (wheel && pointer_x_ && last_wheel_x == world_x)
    world_x = std::clamp(*pointer_x_ + (gesture == WheelUp ? -wheel_step : wheel_step),
                         game::field.left, game::field.right);
  // A mouse that slips on the desk does not take the ship from someone who steers by key.
  if (!pointer_down_ && !wheel && !pointer_x_) return;
  latched_ = Direction::None;
  pointer_x_ = world_x;
}

void Controls::release_all() {
  held_.release_all();
  steps_.stop();
  glide_.stop();
  fire_is_held_ = last_key_fired_ = false;
  latched_ = Direction::None;
  nudge_left_ = 0;
  fire_wanted_for_ = 0;
  pointer_x_.reset();
  pointer_down_ = false;
}

Direction Controls::direction(const game::Ship& ship, KeyStyle style, Instant now) const {
  if (pointer_x_) return game::toward(*pointer_x_ - ship.x, ship.spec.speed / 2);
  if (style == KeyStyle::Latch && latched_ != Direction::None) return latched_;
  if (nudge_left_ > 0) return nudge_;
  const Direction held = held_.direction();
  if (style == KeyStyle::Latch) return Direction::None;
  if (held != Direction::None) return held;
  return style == KeyStyle::Auto ? glide_.direction(now) : steps_.direction(ship.spec.speed);
}

game::Command Controls::peek(game::Perspective view, Assists assists, Instant now) const {
  const bool keeps_firing = assists.autofire || (fire_is_held_ && assists.keys == KeyStyle::Auto) ||
                            (!view.player.ship.spec.single_shot && pointer_down_);
  // Automatic fire cannot be stopped shot by shot, so it must not break a chain.
  const bool would_miss = keeps_firing && rules_of(view.state).misses_cost &&
                          view.player.marksmanship.chain > 0 && game::can_fire(view) &&
                          !bot::has_target_above(view, 0);
  const bool wants_fire = (keeps_firing && !would_miss) || fire_wanted_for_ > 0 ||
                          (!view.player.ship.spec.single_shot && held_.firing());
  return {direction(view.player.ship, assists.keys, now), wants_fire && game::can_fire(view)};
}

bool Controls::has_new_input(game::Perspective view, Assists assists) const {
  if (!touched_) return false;
  const game::Command next = peek(view, assists, last_key_at_);
  return next.steer != last_steer_ || next.fire;
}

game::Command Controls::take(game::Perspective view, Assists assists, Instant now) {
  held_.expire(now);
  const game::Command command = peek(view, assists, now);
  touched_ = false;
  last_steer_ = command.steer;
  steps_.advance(view.player.ship.spec.speed);
  nudge_left_ = std::max(0, nudge_left_ - view.player.ship.spec.speed);
  game::count_down(fire_wanted_for_);
  if (command.fire) fire_wanted_for_ = 0;
  // The latch follows the ship while it is off, so that turning it on keeps the present course.
  if (assists.keys != KeyStyle::Latch) latched_ = command.steer;
  return command;
}

} // namespace invaders::input
