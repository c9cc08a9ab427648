#pragma once

#include "invaders/game/state.hpp"

#include <string>

namespace invaders::app {

/// The bot plays until the game is over or `most_ticks` have passed.
game::State simulate(const game::Setup& setup, game::Ticks most_ticks);

/// "mode=... seed=... ticks=... score=... level=... hash=..."
std::string summary(const game::State& state);

} // namespace invaders::app
