#pragma once

#include "invaders/game/time.hpp"
#include "invaders/render/panel.hpp"

namespace invaders::render {

struct Title {
  Menu menu;
  std::vector<Line> keys;  ///< A short table beside the menu.
  std::vector<Line> notes; ///< At the foot; there is room for three.
  game::Ticks time = 0;
};

/// The logo, the points table, the menu and the keys.
void draw_title(Scene& scene, const Title& title);

} // namespace invaders::render
