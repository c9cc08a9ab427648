#pragma once

#include "invaders/game/mode_info.hpp"
#include "invaders/game/ticks.hpp"
#include "invaders/render/scene.hpp"

namespace invaders::render {

/// Twinkling stars over the pixels of `sky`. They are dim text dots: a pixel would look like a
/// bomb. None shows within `hidden`.
void draw_stars(Scene& scene, Rect sky, game::Ticks time, game::Starfield kind,
                std::span<const Rect> hidden = {});

} // namespace invaders::render
