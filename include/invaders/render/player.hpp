#pragma once

#include "invaders/game/state.hpp"
#include "invaders/render/scene.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {

/// The ship with its shield, or what is left of it.
void draw_player(Scene& scene, const Viewport& viewport, const game::State& state,
                 game::Length set_off_from_x);

} // namespace invaders::render
