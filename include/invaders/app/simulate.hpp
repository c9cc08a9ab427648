#pragma once

#include "invaders/store/replay.hpp"

namespace invaders::app {

/// The bot plays until the game is over or `most_ticks` have passed.
store::Recording simulate(const store::Label& label, game::Ticks most_ticks);

/// "mode=... seed=... ticks=... score=... level=... hash=...". Of two players, the leader counts.
std::string summary(const store::Recording& recording);

} // namespace invaders::app
