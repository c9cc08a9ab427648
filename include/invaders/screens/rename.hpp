#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Where a player types the name that goes into the tables, or that of the second player.
ScreenPointer rename_screen(Context& context);
ScreenPointer rename_second_screen(Context& context);

} // namespace invaders::screens
