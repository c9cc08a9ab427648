#pragma once

#include "invaders/game/mode_info.hpp"

namespace invaders::game {

/// A game for one player, for a pair, or for two who take turns, each with a state of their own.
class Match {
public:
  explicit Match(const Setup& setup);

  /// Plays one tick. The turn changes at each lost life while the other player is still in.
  Events step(Commands commands);

  [[nodiscard]] const Setup& setup() const { return states_[0].setup; }
  [[nodiscard]] std::size_t player_count() const {
    return static_cast<std::size_t>(setup().players);
  }
  [[nodiscard]] Perspective view(std::size_t player) const {
    return setup().together ? Perspective{states_[0], player} : states_[player];
  }

  /// Whose turn it is, from 0.
  [[nodiscard]] std::size_t turn() const { return turn_; }
  [[nodiscard]] const State& current() const { return states_[turn_]; }

  /// The state with the higher score.
  [[nodiscard]] const State& leader() const;

  /// Whether play has stopped for a change of turn, and whether it is time to say whose.
  [[nodiscard]] bool is_changing_turn() const { return change_left_ > 0; }
  [[nodiscard]] bool is_prompting() const {
    return change_left_ > 0 && change_left_ <= rules_of(current()).turn_prompt;
  }

  [[nodiscard]] bool is_over() const { return current().phase == Phase::Over && change_left_ == 0; }
  [[nodiscard]] Ticks tick() const { return tick_; }
  [[nodiscard]] std::uint64_t hash() const;

private:
  void change_turn_when_due();

  Pool<State, 2> states_;
  std::size_t turn_ = 0;
  Ticks change_left_ = 0;
  Ticks tick_ = 0;
};

} // namespace invaders::game
