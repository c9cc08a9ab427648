#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/state.hpp"

namespace invaders::bot {

/// The player of demos and simulations. It sees the state and answers with a person's commands.
class Expert {
public:
  /// A bot that never lapses can play arcade for ever, and the same way on every seed.
  enum class Attention : std::uint8_t { Lapsing, Perfect };

  explicit Expert(Attention attention = Attention::Lapsing) : attention_{attention} {}

  game::Command play(game::Perspective view);

private:
  Attention attention_;
  game::Length goal_x_ = game::field.centre().x;
};

} // namespace invaders::bot
