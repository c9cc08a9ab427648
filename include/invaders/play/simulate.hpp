#pragma once

#include "invaders/store/replay.hpp"

namespace invaders::play {

/// The bot plays until the game is over or `most_ticks` have passed.
store::Recording simulate(const store::GameInfo& info, game::Ticks most_ticks);

/// "mode=... seed=... ticks=... score=... level=... hash=...". Of two players, the leader counts.
std::string summary(const store::Recording& recording);

} // namespace invaders::play
