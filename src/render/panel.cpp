#include "invaders/render/panel.hpp"

#include "invaders/render/lettering.hpp"
#include "invaders/render/text.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {
namespace {

constexpr int margin_columns = 3;
constexpr int term_gap = 2;

void draw_frame(Scene& scene, Place corner, GridSize size) {
  const std::string bar = repeated("─", size.columns - 2);
  const std::string inside = "│" + repeated(" ", size.columns - 2) + "│";
  scene.text(corner, "┌" + bar + "┐", {Colour::Blue});
  for (int row = 1; row < size.rows - 1; ++row)
    scene.text({corner.column, corner.row + row}, inside, {Colour::Blue});
  scene.text({corner.column, corner.row + size.rows - 1}, "└" + bar + "┘", {Colour::Blue});
}

std::string describe(GridSize size) {
  return std::to_string(size.columns) + "x" + std::to_string(size.rows);
}

} // namespace

void draw_menu(Scene& scene, Place corner, const Menu& menu) {
  for (std::size_t index = 0; index < menu.items.size(); ++index) {
    const MenuItem& item = menu.items[index];
    const bool selected = index == menu.selected;
    const Place place{corner.column, corner.row + static_cast<int>(index)};
    scene.text(place, pad_right((selected ? "► " : "  ") + item.label, Menu::columns),
               {selected ? Colour::Yellow : Colour::White});
    if (!item.value.empty()) {
      scene.text({place.column + 12, place.row},
                 selected ? "◄ " + item.value + " ►" : "  " + item.value,
                 {selected ? Colour::Yellow : Colour::Cyan});
    }
    scene.button({place, Menu::columns}, index);
  }
}

void draw_panel(Scene& scene, const Panel& panel) {
  int term_columns = 0;
  int meaning_columns = 0;
  int inner_columns = Menu::columns;
  for (const Line& line : panel.lines) {
    inner_columns = std::max(inner_columns, width_of(line.text));
    if (line.term.empty()) continue;
    term_columns = std::max(term_columns, width_of(line.term) + term_gap);
    meaning_columns = std::max(meaning_columns, width_of(line.text));
  }
  inner_columns = std::max(inner_columns, term_columns + meaning_columns);

  const GridSize screen = scene.size();
  const auto line_rows = static_cast<int>(panel.lines.size());
  const auto menu_rows = static_cast<int>(panel.menu.items.size());
  const int gap_rows = line_rows > 0 && menu_rows > 0 ? 1 : 0;
  const GridSize box{inner_columns + 2 * margin_columns,
                     std::min(screen.rows, line_rows + gap_rows + menu_rows + 4)};
  const int scale = lettering_scale(screen);
  const int headline_rows = panel.headline.empty() ? 0 : lettering_rows * scale + 1;
  int row = (screen.rows - box.rows + headline_rows + 1) / 2;

  if (headline_rows > 0) {
    scene.fill({0, 2 * (row - headline_rows) - 1, screen.columns, 2 * headline_rows + 1},
               {Colour::Sky});
    draw_lettering(scene, row - headline_rows, panel.headline, scale);
  }
  draw_frame(scene, {(screen.columns - box.columns) / 2, row}, box);
  scene.centred_text(row, " " + panel.title + " ", {Colour::Yellow});
  row += 2;
  const int table_column = (screen.columns - term_columns - meaning_columns) / 2;
  for (const Line& line : panel.lines) {
    if (line.term.empty()) {
      scene.centred_text(row, line.text, {line.colour});
    } else {
      scene.text({table_column, row}, line.term, {Colour::Cyan});
      scene.text({table_column + term_columns, row}, line.text, {line.colour});
    }
    ++row;
  }
  draw_menu(scene, {(screen.columns - Menu::columns) / 2, row + gap_rows}, panel.menu);
}

void draw_too_small(Scene& scene) {
  const int row = std::max(0, scene.size().rows / 2 - 2);
  scene.centred_text(row, "Needs " + describe(smallest_grid), {Colour::Yellow});
  scene.centred_text(row + 1, "This is " + describe(scene.size()), {Colour::White});
  scene.centred_text(row + 2, "PAUSED: enlarge the window", {Colour::Grey});
}

} // namespace invaders::render
