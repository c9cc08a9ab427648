#pragma once

#include "invaders/game/state.hpp"
#include "invaders/render/panel.hpp"

namespace invaders::render {

/// The title screen's right-hand side.
struct Sidebar {
  std::vector<Line> lines;              ///< There is room for eleven, of 42 columns.
  std::optional<game::ShipKind> ship{}; ///< Shown above them.
  int key_lines = 1;                    ///< How many of them a compact window shows.
};

struct Title {
  Menu menu;
  Sidebar sidebar;
  std::string keys;        ///< One line.
  std::vector<Line> notes; ///< At the foot; there is room for two.
  game::Ticks time = 0;
  bool shows_sprites = true; ///< Not until the glyphs are chosen, or they would change shape.
  std::string corner{};      ///< At the top left, where no glyph that is too wide can displace it.
  std::string club{};        ///< Its name, above the game's.
};

/// A sprite of each kind in a row of cells, to judge the glyphs by.
void draw_sample(Scene& scene, Rect cells);
inline constexpr int sample_rows = 3;

void draw_title(Scene& scene, const Title& title);

} // namespace invaders::render
