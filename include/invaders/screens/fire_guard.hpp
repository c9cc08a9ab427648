#pragma once

#include "invaders/base/time.hpp"

namespace invaders::screens {

/// Keeps the keys of play from working a menu that has appeared under the player's fingers.
class FireGuard {
public:
  /// Presses closer than this are a held key's repeats.
  static constexpr std::chrono::milliseconds repeat_gap{250};

  void raise(Instant until) { raised_until_ = until; }
  void lower() { raised_until_.reset(); }

  [[nodiscard]] bool blocks_keys(Instant now) const {
    return raised_until_ && now < *raised_until_;
  }

  /// Notes a press of fire, and returns whether it is meant for the menu.
  bool admits_fire(Instant now) {
    const bool held = raised_until_ && now - last_fire_at_ < repeat_gap;
    last_fire_at_ = now;
    return !held && !blocks_keys(now);
  }

private:
  Deadline raised_until_;
  Instant last_fire_at_;
};

} // namespace invaders::screens
