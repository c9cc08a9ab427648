#pragma once

#include "invaders/game/state.hpp"
#include "invaders/input/bindings.hpp"
#include "invaders/render/title.hpp"

namespace invaders::app {

/// A few lines of at most 42 columns.
std::vector<render::Line> describe(game::Mode mode);

render::Sidebar describe(game::ShipKind ship);

/// Pages count round in both directions.
render::Panel help_panel(int page, const input::Bindings& bindings);

} // namespace invaders::app
