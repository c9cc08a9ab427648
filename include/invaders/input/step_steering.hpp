#pragma once

#include "invaders/game/geometry.hpp"
#include "invaders/game/ticks.hpp"

#include <optional>

namespace invaders::input {

/// `--keys hold` where no key-up comes: a press is a short step, and repeats make a run.
class StepSteering {
public:
  static constexpr game::Length tap_distance = game::units(20);

  /// For a key that may be a hold's first repeat: it bridges the 100 ms to a slow second one.
  static constexpr game::Length long_tap_distance = game::units(30);

  /// Another key ends an arrow's repeats for good, so after fire a hold is assumed for this long.
  static constexpr std::chrono::milliseconds carry_after_fire{400};

  void on_direction(game::Direction direction, Instant now);
  void on_fire(Instant now);
  void stop();

  /// The way to go in the next tick, for a ship of `speed`.
  [[nodiscard]] game::Direction direction(game::Length speed) const;

  void advance(game::Length speed);

private:
  void hold_for(Duration time);

  game::Direction direction_ = game::Direction::None;
  game::Length tap_left_ = 0;
  game::Ticks hold_left_ = 0;
  Instant last_key_at_;
  std::optional<Duration> repeat_interval_;
  bool may_be_first_repeat_ = false;
};

} // namespace invaders::input
