#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/state.hpp"

namespace invaders::bot {

/// The player of demos and simulations. It sees the state and answers with a person's commands.
class Expert {
public:
  game::Command play(const game::State& state);

private:
  game::Length goal_x_ = game::field.centre().x;
};

} // namespace invaders::bot
