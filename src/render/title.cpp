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

void draw_points_table(Scene& scene, const Viewport& viewport, int row, int rows,
                       game::Ticks time) {
  const auto pose = static_cast<unsigned>(time / 36);
  const int spacing = std::max(18, viewport.area().width / 6);
  int column = scene.size().columns / 2 - 2 * spacing + spacing / 2;
  const auto entry = [&](const Sprite& sprite, const std::string& points) {
    const FittedSprite fitted{sprite, viewport};
    const int left = column - (fitted.width() + 2 + width_of(points)) / 2;
    const int top = 2 * row + (2 * rows - fitted.height()) / 2;
    fitted.draw(scene, left, top, {pose}, {sprite.colour});
    scene.text({left + fitted.width(), row + rows / 2}, "  " + points + " ", {Colour::White});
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
    ship.draw(scene, corner.column, 2 * corner.row + ship.height() % 2, {}, {ship.colour()});
    corner.row += (ship.height() + 1) / 2 + 1;
  }
  for (const Line& line : sidebar.lines) {
    const std::string term = line.term.empty() ? "" : pad_right(line.term, 12);
    scene.text(corner, term, {Colour::Cyan});
    scene.text({corner.column + width_of(term), corner.row++}, line.text, {line.colour});
  }
}

} // namespace

void draw_title(Scene& scene, const Title& title) {
  const GridSize size = scene.size();
  const Viewport viewport{size};
  draw_stars(scene, {0, 0, size.columns, 2 * size.rows}, title.time, game::Starfield::Twinkling);

  scene.text({0, 0}, title.corner, {Colour::Grey});

  const int scale = lettering_scale(size);
  const int table_rows = (FittedSprite{art::alien(game::Species::Crab), viewport}.height() + 1) / 2;
  const int used_rows = 1 + lettering_rows * scale + table_rows + menu_rows + foot_rows;
  const int gap = std::clamp((size.rows - used_rows) / 6, 1, 2 * scale + 1);
  const int last_gap = size.rows > smallest_grid.rows ? gap : 0;
  int row = std::max(0, (size.rows - used_rows - 2 * gap - gap / 2 - last_gap) / 2);

  scene.centred_text(row, " S  P  A  C  E ", {Colour::Cyan});
  row += 1 + gap / 2;
  scene.fill({size.columns / 2 - 36 * scale, 2 * row, 72 * scale, 2 * lettering_rows * scale},
             {Colour::Sky});
  draw_lettering(scene, row, "INVADERS", scale);
  row += lettering_rows * scale + gap;
  draw_points_table(scene, viewport, row, table_rows, title.time);
  row += table_rows + gap;

  const int left = (size.columns - Menu::columns - gutter_columns - sidebar_columns) / 2;
  scene.fill({left, 2 * row, size.columns - 2 * left, 2 * menu_rows}, {Colour::Sky});
  draw_menu(scene, {left, row + 1}, title.menu);
  draw_sidebar(scene, viewport,
               {left + Menu::columns + gutter_columns,
                row + (title.sidebar.lines.size() < menu_rows ? 1 : 0)},
               title.sidebar);
  row += menu_rows + last_gap;
  scene.centred_text(row++, " " + title.keys + " ", {Colour::Grey});
  for (const Line& note :
       std::span{title.notes}.first(std::min<std::size_t>(title.notes.size(), foot_rows - 1)))
    scene.centred_text(row++, " " + note.text + " ", {note.colour});
}

} // namespace invaders::render
