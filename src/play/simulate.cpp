#include "invaders/play/simulate.hpp"

#include "invaders/bot/expert.hpp"

namespace invaders::play {

store::Recording simulate(const store::GameInfo& info, game::Ticks most_ticks) {
  store::Recording recording{info};
  bot::Expert expert;
  while (!recording.is_over() && recording.match().tick() < most_ticks)
    recording.step(expert.play(recording.match().current()));
  return recording;
}

std::string summary(const store::Recording& recording) {
  const store::Header header = recording.header();
  return "mode=" + std::string{name_of(header.info.setup.mode)} +
         " seed=" + std::to_string(header.info.setup.seed) +
         " ticks=" + std::to_string(header.ticks) + " score=" + std::to_string(header.score) +
         " level=" + std::to_string(header.level) + " hash=" + to_hex(header.hash);
}

} // namespace invaders::play
