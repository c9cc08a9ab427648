#include "invaders/game/match.hpp"

#include "invaders/game/rules.hpp"

#include <algorithm>

namespace invaders::game {

Match::Match(const Setup& setup) {
  // Both start from the same seed, so neither has the easier start.
  for (int player = 0; player < (setup.together ? 1 : setup.players); ++player)
    states_.add(new_game(setup));
}

Events Match::step(Commands commands) {
  if (is_over()) return {};
  ++tick_;
  if (is_changing_turn()) {
    --change_left_;
    change_turn_when_due();
    return {};
  }
  State& state = states_[turn_];
  const bool was_lost = state.phase == Phase::ShipLost;
  Events events = game::step(state, commands);
  const bool other_is_in = states_.size() == 2 && states_[1 - turn_].phase != Phase::Over;
  if (was_lost && state.phase != Phase::ShipLost && other_is_in) {
    change_left_ = rules_of(state).turn_pause + rules_of(state).turn_prompt;
    change_turn_when_due();
  }
  return events;
}

void Match::change_turn_when_due() {
  const Rules& rules = rules_of(current());
  if (change_left_ != rules.turn_prompt) return;
  turn_ = 1 - turn_;
  rules.begin_turn(states_[turn_]);
}

const State& Match::leader() const {
  return *std::ranges::max_element(
      states_, [](const State& a, const State& b) { return a.score() < b.score(); });
}

std::uint64_t Match::hash() const {
  std::uint64_t combined = turn_ + 2 * static_cast<std::uint64_t>(change_left_);
  for (const State& state : states_)
    combined = scramble(combined) ^ game::hash(state);
  return combined;
}

} // namespace invaders::game
