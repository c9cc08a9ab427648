#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Plays the context's replay from its start.
ScreenPointer replay_screen(Context& context);

} // namespace invaders::screens
