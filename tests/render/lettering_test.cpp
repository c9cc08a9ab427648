#include "invaders/render/lettering.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

#include <map>
#include <set>

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;

TEST_CASE("each capital, digit and sign of a caption has a shape of its own") {
  const std::string_view letters = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+:";
  std::set<std::wstring> shapes;
  for (const char letter : letters) {
    Scene scene;
    scene.begin({80, caption_rows}, {});
    draw_caption(scene, {}, {&letter, 1}, 1, {});
    const display::Canvas canvas = painted(scene);
    std::wstring shape;
    for (const Cell& cell : canvas.cells({{}, 80 * caption_rows}))
      shape += cell.glyph;
    shapes.insert(shape);
  }
  CHECK(shapes.size() == letters.size());
}

TEST_CASE("in a large window the big scores and the lives stand apart, above the field") {
  const GridSize size = GENERATE(GridSize{130, 44}, GridSize{160, 50}, GridSize{400, 120});
  const Glyphs glyphs = GENERATE(from_range(block_glyphs));
  const game::Mode mode = GENERATE(from_range(game::all_modes));
  CAPTURE(size.columns, name_of(glyphs), name_of(mode));
  Scene scene;
  scene.begin(size, {glyphs});
  draw_hud(scene, game::Match{{mode}}, {.high_score = 999'999});
  std::map<Colour, display::ColumnRange> columns;
  for (const SceneItem& item : scene.items()) {
    if (item.kind != SceneItem::Kind::Pixels) continue;
    CHECK((item.cells.y >= 1 && item.cells.bottom() <= viewport_for(mode, size, glyphs).cells().y));
    columns[item.ink.colour].join({item.cells.x, item.cells.right()});
  }
  CHECK(columns.at(Colour::White).end < columns.at(Colour::Yellow).first);
  CHECK(columns.at(Colour::Yellow).end < columns.at(Colour::Cyan).first);
}
