#pragma once

#include "invaders/base/time.hpp"
#include "invaders/game/geometry.hpp"

#include <optional>

namespace invaders::input {

/// Steering for terminals that never say when a key comes up. A press is taken for a hold until its
/// first repeat is overdue, so a held key never stalls.
class GlideSteering {
public:
  /// A keyboard's repeat delay until one has been measured: X11's, the longest of the usual ones.
  static constexpr std::chrono::milliseconds default_repeat_delay{660};

  /// Another key ends an arrow's repeats for good, so a hold is assumed for this long after each.
  static constexpr std::chrono::milliseconds carry_after_other_key{550};

  void on_direction(game::Direction direction, Instant now);
  void on_other_key(Instant now);
  void stop() { direction_ = game::Direction::None; }

  [[nodiscard]] game::Direction direction(Instant now) const {
    return now < moves_until_ ? direction_ : game::Direction::None;
  }

private:
  [[nodiscard]] bool is_repeat_delay(Duration gap) const;

  game::Direction direction_ = game::Direction::None;
  Instant moves_until_;
  std::optional<Instant> last_key_at_; ///< None once another key has ended the repeats.
  Duration last_gap_{};
  std::optional<Duration>
      unconfirmed_delay_; ///< The last gap, if repeats would prove it the delay.
  std::optional<Duration> repeat_delay_;
  std::optional<Duration> repeat_interval_;
};

} // namespace invaders::input
