#pragma once

#include "invaders/game/mode_info.hpp"

namespace invaders::game {

/// A game for one player, or for two who take turns, each with a state of their own.
class Match {
public:
  explicit Match(const Setup& setup);

  /// Plays one tick. The turn changes at each lost life while the other player is still in.
  Events step(Command command);

  [[nodiscard]] const Setup& setup() const { return players_[0].setup; }
  [[nodiscard]] const Pool<State, 2>& players() const { return players_; }

  /// Whose turn it is, from 0.
  [[nodiscard]] std::size_t turn() const { return turn_; }
  [[nodiscard]] const State& current() const { return players_[turn_]; }

  /// The player with the higher score.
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

  Pool<State, 2> players_;
  std::size_t turn_ = 0;
  Ticks change_left_ = 0;
  Ticks tick_ = 0;
};

} // namespace invaders::game
