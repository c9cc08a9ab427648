#include "invaders/render/panel.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/lettering.hpp"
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

struct Table {
  int columns = 0; ///< Of the widest text.
  int term_columns = 0;
  int meaning_columns = 0;
};

Table measure(const std::vector<Line>& lines) {
  Table table;
  for (const Line& line : lines) {
    table.columns = std::max(table.columns, width_of(line.text));
    if (line.term.empty()) continue;
    table.term_columns = std::max(table.term_columns, width_of(line.term) + term_gap);
    table.meaning_columns = std::max(table.meaning_columns, width_of(line.text));
  }
  return table;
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
  const Table table = measure(panel.lines);
  const int main_columns =
      std::max({Menu::columns, table.columns, table.term_columns + table.meaning_columns});
  const int aside_columns = panel.aside.empty() ? 0 : measure(panel.aside).columns + term_gap;
  const auto line_rows = static_cast<int>(panel.lines.size());
  const auto menu_rows = static_cast<int>(panel.menu.items.size());
  const bool has_spare_row = line_rows + menu_rows + 4 <= scene.size().rows;
  const int gap_rows = line_rows > 0 && menu_rows > 0 && has_spare_row ? 1 : 0;
  const int inner_rows =
      std::max(line_rows + gap_rows + menu_rows, static_cast<int>(panel.aside.size()));

  const GridSize screen = scene.size();
  const GridSize box{main_columns + aside_columns + 2 * margin_columns,
                     std::min(screen.rows, inner_rows + 4)};
  const int scale = lettering_scale(screen);
  const int headline_rows = panel.headline.empty() ? 0 : lettering_rows * scale + 1;
  const Place corner{(screen.columns - box.columns) / 2,
                     (screen.rows - box.rows + headline_rows + 1) / 2};
  if (headline_rows > 0) {
    scene.fill({0, 2 * (corner.row - headline_rows) - 1, screen.columns, 2 * headline_rows + 1},
               {Colour::Sky});
    draw_lettering(scene, corner.row - headline_rows, panel.headline, scale);
  }
  draw_frame(scene, corner, box);
  scene.centred_text(corner.row, " " + panel.title + " ", {Colour::Yellow});

  const auto centred = [&](int width) {
    return corner.column + margin_columns + (main_columns - width) / 2;
  };
  int row = corner.row + 2;
  for (const Line& line : panel.lines) {
    const int table_column = centred(table.term_columns + table.meaning_columns);
    scene.text({table_column, row}, line.term, {Colour::Cyan});
    scene.text(
        {line.term.empty() ? centred(width_of(line.text)) : table_column + table.term_columns, row},
        line.text, {line.colour});
    ++row;
  }
  draw_menu(scene, {centred(Menu::columns), row + gap_rows}, panel.menu);
  row = corner.row + 2;
  for (const Line& line : panel.aside)
    scene.text({corner.column + margin_columns + main_columns + term_gap, row++}, line.text,
               {line.colour});
}

void draw_too_small(Scene& scene) {
  const int row = std::max(0, scene.size().rows / 2 - 2);
  scene.centred_text(row, "Needs " + describe(smallest_grid), {Colour::Yellow});
  scene.centred_text(row + 1, "This is " + describe(scene.size()), {Colour::White});
  scene.centred_text(row + 2, "PAUSED: enlarge the window", {Colour::Grey});
}

} // namespace invaders::render
