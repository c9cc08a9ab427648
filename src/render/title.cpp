#include "invaders/render/title.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/art.hpp"
#include "invaders/render/lettering.hpp"
#include "invaders/render/world.hpp"

namespace invaders::render {
namespace {

constexpr int menu_rows = 11;
constexpr int foot_rows = 3;
constexpr int sidebar_columns = 42;
constexpr int gutter_columns = 6;

/// An alien's height, whatever the glyphs.
int table_rows_for(const Viewport& viewport) {
  return (viewport.cells().height + 8) / 11;
}

/// In the middle of `cells`.
void draw_within(Scene& scene, const FittedSprite& sprite, Rect cells, unsigned pose) {
  const Rect area = scene.geometry().pixels_of(cells);
  sprite.draw(scene, area.x + (area.width - sprite.width()) / 2,
              area.y + (area.height - sprite.height()) / 2, {pose}, {sprite.colour()});
}

void draw_points_table(Scene& scene, const Viewport& viewport, int row, const Title& title) {
  const int rows = table_rows_for(viewport);
  const int field_columns = viewport.cells().width;
  const int spacing = std::max(18, field_columns / 6);
  int column = scene.size().columns / 2 - 2 * spacing + spacing / 2;
  const auto entry = [&](const Sprite& sprite, const std::string& points) {
    const int columns = 1 + (field_columns - 1) * (sprite.box.width / game::one_unit) / 800;
    const Rect cells{column - (columns + 2 + width_of(points)) / 2, row, columns, rows};
    scene.erase_cells(cells);
    scene.text({cells.right(), row + rows / 2}, "  " + points + " ", {Colour::White});
    if (title.shows_sprites)
      draw_within(scene, {sprite, viewport}, cells, static_cast<unsigned>(title.time / 36));
    column += spacing;
  };
  using enum game::Species;
  for (const game::Species species : {Octopus, Crab, Squid})
    entry(art::alien(species), std::to_string(game::points_for(species)) + " PTS");
  entry(art::ufo, "50-300");
}

void draw_sidebar(Scene& scene, const Viewport& viewport, Place corner, const Sidebar& sidebar) {
  if (sidebar.ship) {
    const FittedSprite ship{art::ship(*sidebar.ship), viewport};
    const Rect size = scene.geometry().cells_of({0, 0, ship.width(), ship.height()});
    const Rect area =
        scene.geometry().pixels_of({corner.column, corner.row, size.width, size.height});
    ship.draw(scene, area.x, area.bottom() - ship.height(), {}, {ship.colour()});
    corner.row += size.height + 1;
  }
  for (const Line& line : sidebar.lines) {
    const std::string term = line.term.empty() ? "" : pad_right(line.term, 12);
    scene.text(corner, term, {Colour::Cyan});
    scene.text({corner.column + width_of(term), corner.row++}, line.text, {line.colour});
  }
}

/// The name and the menu, and under them what there is room for: notices, or the sidebar's start.
void draw_compact_title(Scene& scene, const Title& title) {
  const GridSize size = scene.size();
  const auto item_rows = static_cast<int>(title.menu.items.size());
  std::vector<Line> foot = title.notes;
  const std::vector<Line>& sidebar = title.sidebar.lines;
  if (foot.empty())
    foot.assign(sidebar.begin(),
                sidebar.begin() +
                    std::min(std::ssize(sidebar), std::ptrdiff_t{title.sidebar.key_lines}));
  if (!title.club.empty()) foot.insert(foot.begin(), {title.club, Colour::Cyan});
  foot = fitted_lines(foot, size);
  // The layout ignores what the foot holds, so that the menu stays under the finger.
  const int spare_rows = size.rows - headline_rows - item_rows - foot_rows;
  const int gap = spare_rows >= 2 ? 1 : 0;
  int row = std::max(0, spare_rows - 2 * gap) / 2;
  draw_headline(scene, row, "INVADERS");
  row += headline_rows + gap;
  draw_menu(scene, {(size.columns - Menu::usual_columns) / 2, row}, title.menu);
  row += item_rows + gap;
  for (const Line& line : foot)
    scene.centred_text(row++, " " + line.text + " ", {line.colour});
}

} // namespace

void draw_sample(Scene& scene, Rect cells) {
  const Viewport viewport{roomy_grid, scene.look().glyphs};
  using enum game::Species;
  const std::array sprites{&art::alien(Octopus), &art::alien(Crab), &art::alien(Squid),
                           &art::ship(game::ShipKind::Fighter)};
  const int columns = 6;
  Rect place{cells.x + (cells.width - columns * static_cast<int>(sprites.size())) / 2, cells.y,
             columns - 1, sample_rows - 1};
  for (const Sprite* sprite : sprites) {
    draw_within(scene, {*sprite, viewport}, place, 0);
    place.x += columns;
  }
}

void draw_title(Scene& scene, const Title& title) {
  const GridSize size = scene.size();
  draw_stars(scene, {0, 0, size.columns, size.rows}, title.time, {});
  if (is_compact(size)) return draw_compact_title(scene, title);
  scene.text({0, 0}, title.corner, {Colour::Grey});

  const Viewport viewport{size, scene.look().glyphs};
  const int scale = headline_scale(size);
  const int table_rows = table_rows_for(viewport);
  const int used_rows = 1 + headline_rows * scale + table_rows + menu_rows + foot_rows;
  const int gap = std::clamp((size.rows - used_rows) / 6, 1, 2 * scale + 1);
  const int last_gap = size.rows > roomy_grid.rows ? gap : 0;
  int row = std::max(0, (size.rows - used_rows - 2 * gap - gap / 2 - last_gap) / 2);

  scene.centred_text(row,
                     title.club.empty() ? " S  P  A  C  E "
                                        : " " + clipped(title.club, sidebar_columns) + " ",
                     {Colour::Cyan});
  row += 1 + gap / 2;
  draw_headline(scene, row, "INVADERS");
  row += headline_rows * scale + gap;
  draw_points_table(scene, viewport, row, title);
  row += table_rows + gap;

  const int left = (size.columns - Menu::usual_columns - gutter_columns - sidebar_columns) / 2;
  scene.erase_cells({left, row, size.columns - 2 * left, menu_rows});
  draw_menu(scene, {left, row + (title.menu.items.size() < menu_rows ? 1 : 0)}, title.menu);
  draw_sidebar(scene, viewport,
               {left + Menu::usual_columns + gutter_columns,
                row + (title.sidebar.lines.size() < menu_rows ? 1 : 0)},
               title.sidebar);
  row += menu_rows + last_gap;
  scene.centred_text(row++, " " + title.keys + " ", {Colour::Grey});
  for (const Line& note :
       std::span{title.notes}.first(std::min<std::size_t>(title.notes.size(), foot_rows - 1)))
    scene.centred_text(row++, " " + note.text + " ", {note.colour});
}

} // namespace invaders::render
