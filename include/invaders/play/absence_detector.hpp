#pragma once

#include "invaders/base/time.hpp"
#include "invaders/game/match.hpp"

#include <optional>

namespace invaders::play {

/// Notices lives that were lost with nobody at the keys. Inside a multiplexer that is the only sign
/// of a dropped link or a hidden window.
class AbsenceDetector {
public:
  /// A life lost this soon after a key is the player's own doing.
  static constexpr std::chrono::seconds steering_time{1};

  /// A player who is there presses something within this long of a lost life.
  static constexpr std::chrono::seconds answer_time{10};

  /// GAME OVER takes longer to read.
  static constexpr std::chrono::seconds answer_time_when_over{20};

  /// The player has seen all up to `tick`, and accepts it.
  void on_input(game::Ticks tick, Instant now) {
    steered_until_ = tick;
    input_at_ = now;
    lost_at_.reset();
  }

  void observe(const game::Match& match, Instant now);

  /// While a lost life is in doubt: when to go back to `steered_until`, unless a key comes first.
  [[nodiscard]] Deadline deadline() const;

  [[nodiscard]] game::Ticks steered_until() const { return steered_until_; }

private:
  game::Ticks steered_until_ = 0;
  Instant input_at_;
  std::optional<Instant> lost_at_;
  bool was_hit_ = false;
  bool is_over_ = false;
};

} // namespace invaders::play
