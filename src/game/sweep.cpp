#include "invaders/game/sweep.hpp"

namespace invaders::game {
namespace {

struct Interval {
  Progress entry = 0;
  Progress exit = whole_path;
};

/// When two spans overlap on one axis, given the travel that makes them touch on either side.
Interval overlap_on_axis(Length low_contact, Length high_contact, Length travel) {
  if (travel == 0) return {}; // The hull has shown that they overlap throughout.
  const Progress low = low_contact * whole_path / travel;
  const Progress high = high_contact * whole_path / travel;
  return {std::min(low, high), std::max(low, high)};
}

} // namespace

std::optional<Progress> Sweep::entry_into(Box target) const {
  const Interval across =
      overlap_on_axis(target.left - start_.right, target.right - start_.left, travel_.x);
  const Interval down =
      overlap_on_axis(target.top - start_.bottom, target.bottom - start_.top, travel_.y);
  const Progress entry = std::max({across.entry, down.entry, Progress{0}});
  if (entry >= std::min(across.exit, down.exit)) return std::nullopt;
  return entry;
}

} // namespace invaders::game
