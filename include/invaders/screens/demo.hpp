#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

enum class Demo : std::uint8_t {
  Endless, ///< For `--demo`.
  Attract, ///< Silent, and soon back at the title screen.
};

ScreenPointer demo_screen(Context& context, Demo kind);

} // namespace invaders::screens
