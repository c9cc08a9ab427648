#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// The player's own game.
ScreenPointer playing_screen(Context& context, store::Recording recording);
ScreenPointer new_game_screen(Context& context);
ScreenPointer daily_game_screen(Context& context);

} // namespace invaders::screens
