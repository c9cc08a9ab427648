#pragma once

#include "invaders/render/scene.hpp"
#include "invaders/store/replay.hpp"

namespace invaders::screens {

/// A few words over a ship, in its colour.
void draw_ship_label(render::Scene& scene, game::Perspective view, const std::string& words);

/// Says under the HUD when a player who is out will be back.
void draw_return_notice(render::Scene& scene, const store::Recording& recording);

} // namespace invaders::screens
