#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

ScreenPointer help_screen(Context& context);

/// A few lines of at most 42 columns.
std::vector<render::Line> help_lines(game::Mode mode);

std::string_view trade_off(game::ShipKind ship);

} // namespace invaders::screens
