#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// Where a kiosk's anonymous visitor types a name for the table.
ScreenPointer name_entry_screen(Context& context);

} // namespace invaders::screens
