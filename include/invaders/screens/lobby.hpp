#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// The live games of the data folder, to join or to watch, and the ways to open one.
ScreenPointer lobby_screen(Context& context);

/// A lobby that goes on by itself to open, join or watch a game, as soon as it can.
ScreenPointer lobby_screen_for(Context& context, options::Task task);

} // namespace invaders::screens
