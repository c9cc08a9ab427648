#pragma once

#include "invaders/game/match.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/render/effects.hpp"
#include "invaders/render/theme.hpp"

namespace invaders::render {

Viewport viewport_for(game::Mode mode, GridSize size, Glyphs glyphs);

/// The viewer's own ship is drawn over the other.
void draw_world(Scene& scene, game::Perspective view, const Effects& effects);

void draw_formations(Scene& scene, const Viewport& viewport,
                     std::span<const game::Formation> formations, const Theme& theme = theme_at(0));

/// What only remix has: its boss, warnings, arrivals, divers and power-ups.
void draw_remix(Scene& scene, const Viewport& viewport, const game::State& state);

/// For a sprite that changes its pose every `pose_time`.
inline Pose pose_at(game::Ticks time, game::Ticks pose_time) {
  return {static_cast<unsigned>(time / pose_time)};
}

void draw_player(Scene& scene, const Viewport& viewport, game::Perspective view,
                 game::Length set_off_from_x);

/// Twinkling stars over `cells`. They are dim text dots: a pixel would look like a
/// bomb. None shows within the cells that are `hidden`.
void draw_stars(Scene& scene, Rect cells, game::Ticks time, const Sky& sky,
                std::span<const Rect> hidden = {});

struct Hud {
  std::int64_t high_score = 0;
  std::array<std::string, 2> names{}; ///< Of two players.
  std::string status{};               ///< A few words, such as "DEMO" or "MUTE".
  game::Seat seat = 0;                ///< In a pair, whose score comes first.
};

/// The top row and, in a large window, the big score under it.
void draw_hud(Scene& scene, const game::Match& match, const Hud& hud);

/// The name of a world or a boss, at its start. It goes behind all that moves.
void draw_introduction(Scene& scene, const Viewport& viewport, const game::State& state);

/// The words that stand over the field between levels.
void draw_banner(Scene& scene, const Viewport& viewport, const game::State& state);

} // namespace invaders::render
