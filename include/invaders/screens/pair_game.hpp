#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// One seat of a pair's game from two terminals.
ScreenPointer pair_screen(Context& context, store::Recording recording, play::Entry entry);

} // namespace invaders::screens
