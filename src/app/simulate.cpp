#include "invaders/app/simulate.hpp"

#include "invaders/bot/expert.hpp"

namespace invaders::app {

store::Recording simulate(const store::Label& label, game::Ticks most_ticks) {
  store::Recording recording{label};
  bot::Expert expert;
  while (!recording.is_over() && recording.match().tick() < most_ticks)
    recording.step(expert.play(recording.match().current()));
  return recording;
}

std::string summary(const store::Recording& recording) {
  const store::Header header = recording.header();
  return "mode=" + std::string{name_of(header.label.setup.mode)} +
         " seed=" + std::to_string(header.label.setup.seed) +
         " ticks=" + std::to_string(header.ticks) + " score=" + std::to_string(header.score) +
         " level=" + std::to_string(header.level) + " hash=" + store::to_hex(header.hash);
}

} // namespace invaders::app
