#pragma once

#include "invaders/base/time.hpp"

#include <optional>

namespace invaders::display {

/// Decides when an unanswering terminal makes the game hold still or pause.
class StallDetector {
public:
  /// With answers this overdue the game holds still, and then pauses.
  static constexpr std::chrono::milliseconds hold_after{300};
  static constexpr std::chrono::seconds pause_after{2};

  /// When keys get through but the answers do not, they count as lost after this long.
  static constexpr std::chrono::milliseconds answers_lost_after{500};

  /// `silent_from` is when the oldest answer was due. Returns true once, when it is time to pause.
  bool observe(std::optional<Instant> silent_from, Instant now) {
    const Duration silence = now - silent_from.value_or(now);
    holding_ = silence >= hold_after;
    const bool was_lost = lost_;
    lost_ = silence >= pause_after;
    if (!lost_) give_up_at_.reset();
    pause_at_ = holding_ && !lost_ ? std::optional{now - silence + pause_after} : std::nullopt;
    return lost_ && !was_lost;
  }

  /// Call it on any input. Returns whether it is the first since the link was lost.
  bool on_input(Instant now) {
    if (!lost_ || give_up_at_) return false;
    give_up_at_ = now + answers_lost_after;
    return true;
  }

  /// Returns true once, when the answers that are owed should be given up.
  bool gives_up(Instant now) {
    if (!has_come(give_up_at_, now)) return false;
    give_up_at_.reset();
    return true;
  }

  [[nodiscard]] bool is_holding() const { return holding_; }
  [[nodiscard]] Deadline wake_at() const { return give_up_at_ ? give_up_at_ : pause_at_; }

private:
  bool holding_ = false;
  bool lost_ = false;
  Deadline pause_at_;
  Deadline give_up_at_;
};

} // namespace invaders::display
