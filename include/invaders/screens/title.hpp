#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// The bottom of the stack. Left alone, it opens a demo.
ScreenPointer title_screen(Context& context);

} // namespace invaders::screens
