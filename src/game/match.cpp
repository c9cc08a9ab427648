#include "invaders/game/match.hpp"

#include "invaders/game/rules.hpp"

namespace invaders::game {

Match::Match(const Setup& setup) {
  // From the same seed, so neither has the easier start.
  for (int player = 0; player < setup.players; ++player)
    players_.add(new_game(setup));
}

Events Match::step(Command command) {
  if (is_over()) return {};
  ++tick_;
  if (is_changing_turn()) {
    --change_left_;
    change_turn_when_due();
    return {};
  }
  State& state = players_[turn_];
  const bool was_lost = state.phase == Phase::ShipLost;
  Events events = game::step(state, command);
  const bool other_is_in = players_.size() == 2 && players_[1 - turn_].phase != Phase::Over;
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
  rules.begin_turn(players_[turn_]);
}

const State& Match::leader() const {
  return *std::max_element(players_.begin(), players_.end(),
                           [](const State& a, const State& b) { return a.score < b.score; });
}

std::uint64_t Match::hash() const {
  std::uint64_t combined = turn_ + 2 * static_cast<std::uint64_t>(change_left_);
  for (const State& state : players_)
    combined = scramble(combined) ^ game::hash(state);
  return combined;
}

} // namespace invaders::game
