#pragma once

#include "invaders/game/state.hpp"
#include "invaders/render/effects.hpp"
#include "invaders/render/scene.hpp"

namespace invaders::render {

/// Everything in the field, from the stars to the ground line.
void draw_world(Scene& scene, const game::State& state, const Effects& effects);

} // namespace invaders::render
