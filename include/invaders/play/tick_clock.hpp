#pragma once

#include "invaders/game/ticks.hpp"

namespace invaders::play {

/// Counts sixty ticks a second of real time, however often or seldom it is asked.
class TickClock {
public:
  /// A delay longer than this is a stall: the game takes up where it was, with no fast-forward.
  static constexpr std::chrono::milliseconds longest_catch_up{120};

  void restart(Instant now) { next_at_ = now + game::tick_duration; }

  /// Takes the ticks that are due. The caller meant to sleep through `slept_ticks` of them.
  game::Ticks take_due(Instant now, game::Ticks slept_ticks) {
    if (now < next_at_) return 0;
    if (now - next_at_ > (slept_ticks - 1) * game::tick_duration + longest_catch_up) {
      restart(now);
      return 1;
    }
    const auto due = static_cast<game::Ticks>((now - next_at_) / game::tick_duration + 1);
    next_at_ += due * game::tick_duration;
    return due;
  }

  /// Takes the next tick before its time, unless the game is one ahead already.
  bool take_early(Instant now) {
    if (now < earliest_at()) return false;
    next_at_ += game::tick_duration;
    return true;
  }

  [[nodiscard]] Instant next_at() const { return next_at_; }
  [[nodiscard]] Instant earliest_at() const { return next_at_ - game::tick_duration; }

private:
  Instant next_at_;
};

} // namespace invaders::play
