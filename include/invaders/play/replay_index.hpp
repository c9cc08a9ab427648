#pragma once

#include "invaders/store/replay.hpp"

namespace invaders::play {

/// Finds any moment of a replay quickly, from copies of the game at regular times.
class ReplayIndex {
public:
  /// The most that has to be played to reach a moment: a few milliseconds' work.
  static constexpr game::Ticks interval = 180 * game::ticks_per_second;

  /// Plays the replay through once. It must outlive the index.
  explicit ReplayIndex(const store::Replay& replay);

  [[nodiscard]] game::Ticks length() const {
    return static_cast<game::Ticks>(replay_.commands.size());
  }

  /// A tick outside the replay gives its nearer end.
  [[nodiscard]] store::Recording at(game::Ticks tick) const;

private:
  const store::Replay& replay_;
  std::vector<store::Recording> checkpoints_;
};

} // namespace invaders::play
