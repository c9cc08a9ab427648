#pragma once

#include "bot/keyboard.hpp"
#include "invaders/base/non_movable.hpp"
#include "invaders/game/random.hpp"

#include <deque>

namespace invaders::bot {

/// What a player plays with.
struct Equipment {
  KeyboardSpec keyboard{};
  input::Assists assists{};
};

/// The bot with a person's limits, for measuring difficulty and steering. It acts on what it saw
/// 250 ms ago, aims imperfectly, and works a keyboard in the way that suits its steering scheme.
class Human : NonMovable {
public:
  static constexpr game::Ticks reaction_time = 15;

  explicit Human(std::uint64_t seed, Equipment equipment = {});

  game::Command play(game::Perspective view);

private:
  static constexpr game::Ticks thinking_interval = 5;

  void think(game::Perspective view);
  void steer(const game::Ship& ship);
  void start_moving(game::Length distance, game::Length speed);
  void fire();
  void press(input::KeyCode code);
  void let_go();
  [[nodiscard]] bool uses(input::KeyStyle style) const;
  [[nodiscard]] bool has_stop_key() const;
  [[nodiscard]] Instant now() const { return Instant{clock_ * game::tick_duration}; }

  game::Random random_;
  Equipment equipment_;
  input::Controls controls_;
  Keyboard keyboard_;
  std::deque<game::State> observations_; ///< Seen, but not yet acted on.
  std::optional<game::Length> goal_x_;
  bool wants_fire_ = false;
  game::Ticks clock_ = 0;
  game::Length aim_error_ = 0;

  input::KeyCode down_ = 0;  ///< The steering hand's key.
  game::Ticks down_for_ = 0; ///< The least time until it can come up.
  game::Direction running_ = game::Direction::None;
  game::Ticks stop_error_ = 0; ///< How early this run will be ended.
  game::Ticks stalled_for_ = 0;
  game::Ticks steering_hand_busy_ = 0;
  game::Ticks fire_down_for_ = 0;
  game::Ticks firing_hand_busy_ = 0;
};

} // namespace invaders::bot
