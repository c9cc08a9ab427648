#include "invaders/play/replay_index.hpp"

namespace invaders::play {

ReplayIndex::ReplayIndex(const store::Replay& replay) : replay_{replay} {
  store::Recording recording{replay.header.info};
  for (game::Ticks tick = 0; tick <= length(); tick += interval) {
    play_to(recording, replay_, tick);
    recording.drop_text();
    checkpoints_.push_back(recording);
  }
}

store::Recording ReplayIndex::at(game::Ticks tick) const {
  tick = std::clamp(tick, 0, length());
  store::Recording recording = checkpoints_[static_cast<std::size_t>(tick / interval)];
  play_to(recording, replay_, tick);
  return recording;
}

} // namespace invaders::play
