#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Every score table, and the player's own bests and totals. Choosing a row plays its replay.
ScreenPointer records_screen(Context& context);

} // namespace invaders::screens
