#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/event.hpp"
#include "invaders/game/state.hpp"

namespace invaders::game {

State new_game(const Setup& setup);

/// Plays one tick. It allocates nothing and reads nothing but its arguments.
Events step(State& state, Command command);

} // namespace invaders::game
