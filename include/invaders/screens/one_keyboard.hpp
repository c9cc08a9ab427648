#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// A pair at one keyboard: the arrows and Enter are the second player's, and all else the first's.
ScreenPointer one_keyboard_screen(Context& context, store::Recording recording);

} // namespace invaders::screens
