#pragma once

#include "invaders/game/match.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/game/state.hpp"
#include "invaders/game/ticks.hpp"
#include "invaders/render/effects.hpp"
#include "invaders/render/scene.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {

void draw_world(Scene& scene, const game::State& state, const Effects& effects);

void draw_player(Scene& scene, const Viewport& viewport, const game::State& state,
                 game::Length set_off_from_x);

/// Twinkling stars over the pixels of `sky`. They are dim text dots: a pixel would look like a
/// bomb. None shows within `hidden`.
void draw_stars(Scene& scene, Rect sky, game::Ticks time, game::Starfield kind,
                std::span<const Rect> hidden = {});

struct Hud {
  std::int64_t high_score = 0;
  std::string status; ///< A few words, such as "DEMO" or "MUTE".
};

/// The top row, and the words that stand over the field between levels.
void draw_hud(Scene& scene, const game::Match& match, const Hud& hud);

} // namespace invaders::render
