#include "invaders/play/absence_detector.hpp"

namespace invaders::play {

void AbsenceDetector::observe(const game::Match& match, Instant now) {
  const game::Phase phase = match.current().phase;
  const bool hit = phase == game::Phase::ShipLost || phase == game::Phase::Over;
  if (hit && !was_hit_ && !lost_at_ && now - input_at_ > steering_time) lost_at_ = now;
  if (hit && !lost_at_) steered_until_ = match.tick();
  was_hit_ = hit;
  is_over_ = match.is_over();
}

Deadline AbsenceDetector::deadline() const {
  if (!lost_at_) return std::nullopt;
  return *lost_at_ + (is_over_ ? answer_time_when_over : answer_time);
}

} // namespace invaders::play
