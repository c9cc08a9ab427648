#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Lets the player try each way of steering on a ship.
ScreenPointer steering_screen(Context& context);

/// How to steer with the present terminal and options, in one line.
std::string steering_hint(const Context& context);

} // namespace invaders::screens
