#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Where a player picks a keyboard layout, or a key for each action.
ScreenPointer rebind_screen(Context& context);

} // namespace invaders::screens
