#pragma once

#include "invaders/game/random.hpp"
#include "invaders/input/controls.hpp"

#include <deque>

namespace invaders::bot {

/// The bot with a person's limits, for measuring difficulty. It acts on what it saw 250 ms ago,
/// aims imperfectly, and presses the keys of a terminal that sends no key-up.
class Human {
public:
  static constexpr game::Ticks reaction_time = 15;

  explicit Human(std::uint64_t seed) : random_{~seed} {}

  game::Command play(const game::State& state);

private:
  static constexpr game::Ticks thinking_interval = 5;

  void think(const game::State& present);
  void steer(const game::Ship& ship);
  void press(input::Action action);
  [[nodiscard]] Instant now() const { return Instant{clock_ * game::tick_duration}; }

  game::Random random_;
  input::Controls controls_;
  std::deque<game::State> observations_; ///< Seen, but not yet acted on.
  std::optional<game::Length> goal_x_;
  bool wants_fire_ = false;
  game::Ticks clock_ = 0;
  game::Length aim_error_ = 0;
  game::Direction held_ = game::Direction::None;
  game::Ticks next_repeat_ = 0;
  game::Ticks steering_hand_busy_ = 0;
  game::Ticks firing_hand_busy_ = 0;
};

} // namespace invaders::bot
