#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

ScreenPointer pause_screen(Context& context, PauseCause cause);

} // namespace invaders::screens
