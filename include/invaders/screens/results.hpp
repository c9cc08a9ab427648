#pragma once

#include "invaders/play/game_manager.hpp"
#include "invaders/render/panel.hpp"

namespace invaders::screens {

/// The name that a player has given, or else such as "PLAYER 1". `index` counts from 0.
std::string player_name(const store::GameInfo& info, std::size_t index);

/// A player's points, and their level or rank.
std::string standing(const game::State& state);

/// Dims the game behind it too, so that the result stands out.
render::Panel result_panel(render::Scene& scene, const store::Recording& recording);

/// The player's latest game in one line; empty if they have scored in none.
std::string share_line(const play::GameManager& games);

} // namespace invaders::screens
