#pragma once

#include "invaders/render/scene.hpp"

#include <string>
#include <vector>

namespace invaders::render {

struct MenuItem {
  std::string label;
  std::string value{}; ///< Empty for an item that acts instead of choosing.
};

struct Menu {
  static constexpr int usual_columns = 26;

  std::vector<MenuItem> items;
  std::size_t selected = 0;

  [[nodiscard]] int columns() const;
};

void draw_menu(Scene& scene, Place corner, const Menu& menu);

/// A line of a panel: centred text or, with a `term`, a row of a two-column table.
struct Line {
  std::string text;
  Colour colour = Colour::Grey;
  std::string term{};
};

inline Line table_row(std::string term, std::string meaning) {
  return {.text = std::move(meaning), .term = std::move(term)};
}

/// A framed box in the middle of the screen.
struct Panel {
  std::string headline{}; ///< In big letters above the box.
  std::string title;
  std::vector<Line> lines{};
  Menu menu{};
  std::vector<Line> aside{}; ///< To the right of both, if there is room.
  int picture_rows = 0;      ///< Left empty above the lines.
  /// These keep the box still while what is in it changes.
  int least_columns = 0;
  int least_rows = 0;
};

/// The lines as a panel on that screen shows them, with long ones broken. A row of a table
/// goes on under a term of one space.
std::vector<Line> fitted_lines(const std::vector<Line>& lines, GridSize screen);

/// Returns the cells that are left for a picture.
Rect draw_panel(Scene& scene, const Panel& panel);

/// As "80x24".
std::string size_text(GridSize size);

/// `finer_would_fit` offers the player finer glyphs.
void draw_too_small(Scene& scene, bool finer_would_fit);

} // namespace invaders::render
