#pragma once

#include "invaders/game/match.hpp"
#include "invaders/render/scene.hpp"

namespace invaders::render {

struct Hud {
  std::int64_t high_score = 0;
  std::string status; ///< A few words, such as "DEMO" or "MUTE".
};

/// The top row, and the words that stand over the field between levels.
void draw_hud(Scene& scene, const game::Match& match, const Hud& hud);

} // namespace invaders::render
