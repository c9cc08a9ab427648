#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

ScreenPointer options_screen(Context& context);

} // namespace invaders::screens
