#include "invaders/app/simulate.hpp"

#include "invaders/bot/expert.hpp"

#include <cinttypes>
#include <cstdio>

namespace invaders::app {

game::Match simulate(const game::Setup& setup, game::Ticks most_ticks) {
  game::Match match{setup};
  bot::Expert expert;
  while (!match.is_over() && match.tick() < most_ticks)
    match.step(expert.play(match.current()));
  return match;
}

std::string summary(const game::Match& match) {
  std::array<char, 17> hash{};
  std::snprintf(hash.data(), hash.size(), "%016" PRIx64, match.hash());
  return "mode=" + std::string{name_of(match.setup().mode)} +
         " seed=" + std::to_string(match.setup().seed) + " ticks=" + std::to_string(match.tick()) +
         " score=" + std::to_string(match.leader().score) +
         " level=" + std::to_string(match.leader().level) + " hash=" + hash.data();
}

} // namespace invaders::app
