#pragma once

#include "invaders/game/match.hpp"

#include <string>

namespace invaders::app {

/// The bot plays until the game is over or `most_ticks` have passed.
game::Match simulate(const game::Setup& setup, game::Ticks most_ticks);

/// "mode=... seed=... ticks=... score=... level=... hash=...". Of two players, the leader counts.
std::string summary(const game::Match& match);

} // namespace invaders::app
