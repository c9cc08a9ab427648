#pragma once

#include "invaders/options/options.hpp"
#include "invaders/render/title.hpp"
#include "invaders/store/messages.hpp"

namespace invaders::screens {

// What the title screen shows beside each item of its menu.

render::Sidebar ship_sidebar(game::Mode mode, game::ShipKind ship);
render::Sidebar saved_game_sidebar(const store::ScoreBook& scores, const store::Header& saved);

/// For a player with no room for another saved game, of whom `oldest` would go.
render::Sidebar no_room_sidebar(const store::Header& oldest);

render::Sidebar together_sidebar(const store::ScoreBook& scores, game::Mode mode);

render::Sidebar daily_sidebar(const options::Options& options,
                              const store::StorageSnapshot& snapshot);

} // namespace invaders::screens
