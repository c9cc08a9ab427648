#include "invaders/render/panel.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/lettering.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {
namespace {

constexpr int term_gap = 2;

/// The frame and the space inside it.
int margin_columns(GridSize screen) {
  return screen.columns < roomy_grid.columns ? 2 : 3;
}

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

} // namespace

int Menu::columns() const {
  int widest = usual_columns;
  for (const MenuItem& item : items)
    widest = std::max(widest, 2 + width_of(item.label));
  return widest;
}

void draw_menu(Scene& scene, Place corner, const Menu& menu) {
  const int columns = menu.columns();
  for (std::size_t index = 0; index < menu.items.size(); ++index) {
    const MenuItem& item = menu.items[index];
    const bool selected = index == menu.selected;
    const Place place{corner.column, corner.row + static_cast<int>(index)};
    scene.text(place, pad_right((selected ? "► " : "  ") + item.label, columns),
               {selected ? Colour::Yellow : Colour::White});
    if (!item.value.empty()) {
      scene.text({place.column + 12, place.row},
                 selected ? "◄ " + item.value + " ►" : "  " + item.value,
                 {selected ? Colour::Yellow : Colour::Cyan});
    }
    scene.button({place, columns}, index);
  }
}

std::vector<Line> fitted_lines(const std::vector<Line>& lines, GridSize screen) {
  const int columns = screen.columns - 2 * margin_columns(screen);
  const int term_columns = std::min(measure(lines).term_columns, columns / 2);
  std::vector<Line> fitted;
  for (const Line& line : lines) {
    std::string term = clipped(line.term, term_columns - term_gap);
    for (std::string& text : wrapped(line.text, columns - (line.term.empty() ? 0 : term_columns))) {
      fitted.push_back({std::move(text), line.colour, term});
      if (!term.empty()) term = " ";
    }
  }
  return fitted;
}

Rect draw_panel(Scene& scene, const Panel& panel) {
  const GridSize screen = scene.size();
  const int margin = margin_columns(screen);
  const std::vector<Line> lines = fitted_lines(panel.lines, screen);
  const Table table = measure(lines);
  const int main_columns =
      std::max({panel.least_columns, panel.menu.columns(), width_of(panel.title), table.columns,
                table.term_columns + table.meaning_columns});
  const int aside_columns = measure(panel.aside).columns + term_gap;
  const bool has_aside =
      !panel.aside.empty() && main_columns + aside_columns + 2 * margin <= screen.columns;

  const auto line_rows = static_cast<int>(lines.size()) + panel.picture_rows;
  const auto menu_rows = static_cast<int>(panel.menu.items.size());
  const int used_rows = std::max(line_rows + menu_rows, panel.least_rows);
  const int spare_rows = screen.rows - 2 - used_rows;
  const int padding_rows = spare_rows >= 2 ? 1 : 0;
  const int gap_rows = line_rows > 0 && menu_rows > 0 && spare_rows > 2 * padding_rows ? 1 : 0;
  const int inner_rows =
      std::max(used_rows + gap_rows, has_aside ? static_cast<int>(panel.aside.size()) : 0);
  const GridSize box{main_columns + (has_aside ? aside_columns : 0) + 2 * margin,
                     std::min(screen.rows, inner_rows + 2 + 2 * padding_rows)};

  int rows_above = headline_rows * headline_scale(screen) + 1;
  if (panel.headline.empty() || box.rows + rows_above >= screen.rows) rows_above = 0;
  const Place corner{(screen.columns - box.columns) / 2,
                     (screen.rows - box.rows + rows_above + 1) / 2};
  if (rows_above > 0) {
    const int top = std::max(1, corner.row - rows_above - 1);
    scene.erase_cells({0, top, screen.columns, corner.row - top});
    draw_headline(scene, corner.row - rows_above, panel.headline);
  }
  draw_frame(scene, corner, box);
  scene.centred_text(corner.row, " " + panel.title + " ", {Colour::Yellow});

  const auto centred = [&](int width) {
    return corner.column + margin + (main_columns - width) / 2;
  };
  const Rect picture{centred(main_columns), corner.row + 1 + padding_rows, main_columns,
                     panel.picture_rows};
  int row = picture.bottom();
  for (const Line& line : lines) {
    const int table_column = centred(table.term_columns + table.meaning_columns);
    scene.text({table_column, row}, line.term, {Colour::Cyan});
    scene.text(
        {line.term.empty() ? centred(width_of(line.text)) : table_column + table.term_columns, row},
        line.text, {line.colour});
    ++row;
  }
  draw_menu(scene, {centred(panel.menu.columns()), row + gap_rows}, panel.menu);
  row = picture.y;
  for (const Line& line : std::span{panel.aside}.first(has_aside ? panel.aside.size() : 0))
    scene.text({picture.right() + term_gap, row++}, line.text, {line.colour});
  return picture;
}

std::string size_text(GridSize size) {
  return std::to_string(size.columns) + "x" + std::to_string(size.rows);
}

void draw_too_small(Scene& scene, bool finer_would_fit) {
  const int row = std::max(0, scene.size().rows / 2 - 3);
  const Glyphs glyphs = scene.look().glyphs;
  scene.centred_text(row, "Needs " + size_text(smallest_grid(glyphs)), {Colour::Yellow});
  scene.centred_text(row + 1, "This is " + size_text(scene.size()), {Colour::White});
  scene.centred_text(row + 2, "PAUSED: enlarge the window", {Colour::Grey});
  if (!finer_would_fit) return;
  scene.centred_text(row + 4, "Or tap here, or press Space,", {Colour::Green});
  scene.centred_text(row + 5, "to play with smaller blocks.", {Colour::Green});
}

} // namespace invaders::render
