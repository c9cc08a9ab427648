#pragma once

#include "invaders/game/match.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/render/effects.hpp"

namespace invaders::render {

Viewport viewport_for(game::Mode mode, GridSize size, Glyphs glyphs);

void draw_world(Scene& scene, const game::State& state, const Effects& effects);

void draw_formations(Scene& scene, const Viewport& viewport,
                     std::span<const game::Formation> formations);

void draw_player(Scene& scene, const Viewport& viewport, const game::State& state,
                 game::Length set_off_from_x);

/// Twinkling stars over the cells of `sky`. They are dim text dots: a pixel would look like a
/// bomb. None shows within the cells that are `hidden`.
void draw_stars(Scene& scene, Rect sky, game::Ticks time, game::Starfield kind,
                std::span<const Rect> hidden = {});

struct Hud {
  std::int64_t high_score = 0;
  std::string status; ///< A few words, such as "DEMO" or "MUTE".
};

/// The top row and, in a large window, the big score under it.
void draw_hud(Scene& scene, const game::Match& match, const Hud& hud);

/// The words that stand over the field between levels.
void draw_banner(Scene& scene, const Viewport& viewport, const game::State& state);

} // namespace invaders::render
