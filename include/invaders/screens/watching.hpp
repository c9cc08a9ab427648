#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Someone else's live game.
ScreenPointer watching_screen(Context& context, std::uint64_t game_id);

} // namespace invaders::screens
