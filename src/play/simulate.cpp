#include "invaders/play/simulate.hpp"

#include "invaders/bot/expert.hpp"

#include <format>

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
  return std::format("mode={} seed={} ticks={} score={} level={} hash={}",
                     name_of(header.info.setup.mode), header.info.setup.seed, header.ticks,
                     header.score, header.level, to_hex(header.hash));
}

} // namespace invaders::play
