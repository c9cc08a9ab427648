#include "invaders/app/simulate.hpp"

#include "invaders/bot/expert.hpp"
#include "invaders/game/rules.hpp"
#include "invaders/game/step.hpp"

#include <cinttypes>
#include <cstdio>

namespace invaders::app {

game::State simulate(const game::Setup& setup, game::Ticks most_ticks) {
  game::State state = game::new_game(setup);
  bot::Expert expert;
  while (state.phase != game::Phase::Over && state.tick < most_ticks)
    game::step(state, expert.play(state));
  return state;
}

std::string summary(const game::State& state) {
  std::array<char, 17> hash{};
  std::snprintf(hash.data(), hash.size(), "%016" PRIx64, game::hash(state));
  return "mode=" + std::string{game::rules_of(state).name} +
         " seed=" + std::to_string(state.setup.seed) + " ticks=" + std::to_string(state.tick) +
         " score=" + std::to_string(state.score) + " level=" + std::to_string(state.level) +
         " hash=" + hash.data();
}

} // namespace invaders::app
