#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Ends the game, and gives the screen that follows: its result, or first a visitor's name.
ScreenPointer end_game(Context& context);

/// Enters the game's score, and shows its result.
ScreenPointer game_over_screen(Context& context);

} // namespace invaders::screens
