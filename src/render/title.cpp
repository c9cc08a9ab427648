#include "invaders/render/title.hpp"

#include "invaders/render/art.hpp"
#include "invaders/render/lettering.hpp"
#include "invaders/render/stars.hpp"
#include "invaders/render/text.hpp"

namespace invaders::render {
namespace {

constexpr int menu_rows = 8;
constexpr int note_rows = 3;
constexpr int keys_columns = 28;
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
    fitted.draw(scene, left, top, pose, {sprite.colour});
    scene.text({left + fitted.width(), row + rows / 2}, "  " + points + " ", {Colour::White});
    column += spacing;
  };
  using enum game::Species;
  for (const game::Species species : {Octopus, Crab, Squid})
    entry(art::alien(species), std::to_string(game::points_for(species)) + " PTS");
  entry(art::ufo, "50-300");
}

} // namespace

void draw_title(Scene& scene, const Title& title) {
  const GridSize size = scene.size();
  const Viewport viewport{size};
  draw_stars(scene, {0, 0, size.columns, 2 * size.rows}, title.time);

  const int scale = lettering_scale(size);
  const int table_rows = (FittedSprite{art::alien(game::Species::Crab), viewport}.height() + 1) / 2;
  const int used_rows = 1 + lettering_rows * scale + table_rows + menu_rows + note_rows;
  const int gap = std::clamp((size.rows - used_rows) / 6, 1, 2 * scale + 1);
  int row = std::max(0, (size.rows - used_rows - 4 * gap + 1) / 2);

  scene.centred_text(row, " S  P  A  C  E ", {Colour::Cyan});
  row += 1 + gap / 2;
  scene.fill({size.columns / 2 - 36 * scale, 2 * row, 72 * scale, 2 * lettering_rows * scale},
             {Colour::Sky});
  draw_lettering(scene, row, "INVADERS", scale);
  row += lettering_rows * scale + gap;
  draw_points_table(scene, viewport, row, table_rows, title.time);
  row += table_rows + gap + 1;

  const int left = (size.columns - Menu::columns - gutter_columns - keys_columns) / 2;
  draw_menu(scene, {left, row}, title.menu);
  int keys_row = row;
  for (const Line& line : title.keys) {
    const Place place{left + Menu::columns + gutter_columns, keys_row++};
    scene.text(place, pad_right(line.term, keys_columns), {Colour::Cyan});
    scene.text({place.column + 12, place.row}, line.text, {line.colour});
  }
  row += menu_rows + gap - 1;
  for (const Line& note : title.notes)
    scene.centred_text(row++, " " + note.text + " ", {note.colour});
}

} // namespace invaders::render
