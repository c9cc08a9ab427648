#include "support/catch.hpp"
#include "support/pictures.hpp"

#include <set>

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;

namespace {

wchar_t glyph_for(Glyphs glyphs, unsigned pattern) {
  return cell_for(glyphs, pattern, Colour::White).glyph;
}

} // namespace

TEST_CASE("each pattern has the character that Unicode names for it") {
  // BLOCK SEXTANT-1, -1246 and -23456; BLOCK OCTANT-3, -1368 and -2345678.
  CHECK(glyph_for(Glyphs::Sextant, 0b000001) == 0x1FB00);
  CHECK(glyph_for(Glyphs::Sextant, 0b101011) == 0x1FB28);
  CHECK(glyph_for(Glyphs::Sextant, 0b111110) == 0x1FB3B);
  CHECK(glyph_for(Glyphs::Octant, 0b00000100) == 0x1CD00);
  CHECK(glyph_for(Glyphs::Octant, 0b10100101) == L'▚');
  CHECK(glyph_for(Glyphs::Octant, 0b11111110) == 0x1CDE5);
  CHECK(cell_for(Glyphs::Octant, 1, Colour::Red)
            .looks_like({.glyph = 0x1CDE5, .foreground = Colour::Red, .reversed = true}));
  for (const Glyphs glyphs : all_glyphs) {
    std::set<wchar_t> seen;
    const unsigned patterns = 1U << geometry_of(glyphs).pixel_count();
    for (unsigned pattern = 0; pattern < patterns; ++pattern)
      seen.insert(glyph_for(glyphs, pattern));
    CHECK(seen.size() == (glyphs == Glyphs::Octant ? 250 : patterns));
    // kitty draws none of these.
    CHECK(seen.lower_bound(0x1CE00) == seen.lower_bound(0x1FB00));
  }
}

TEST_CASE("any bitmap at any place comes out pixel for pixel") {
  const Glyphs glyphs = GENERATE(from_range(block_glyphs));
  game::Random random{1};
  for (int round = 0; round < 40; ++round) {
    Bitmap bitmap{random.between(1, 9), random.between(1, 9)};
    for (Bitmap::Row& row : bitmap.rows)
      row = random.next();
    const Rect area{random.between(-3, 5), random.between(-3, 5), bitmap.width, bitmap.height};
    Scene scene;
    scene.begin({10, 5}, {glyphs});
    scene.bitmap(bitmap, area, {Colour::Red});
    const display::Canvas canvas = painted(scene);
    int wrong = 0;
    for (int index = 0; index < 100; ++index) {
      const int x = index % 10 - area.x;
      const int y = index / 10 - area.y;
      const bool lit =
          x >= 0 && x < area.width && y >= 0 && y < area.height && (bitmap.row(y) >> x & 1U) != 0;
      const bool shown = pixel(canvas, index % 10, index / 10, glyphs) == Colour::Red;
      wrong += lit == shown ? 0 : 1;
    }
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("a shot keeps its shape in a cell that it shares with an alien and the sky") {
  Scene scene;
  scene.begin({1, 1}, {Glyphs::Sextant});
  scene.fill({0, 0, 1, 3}, {Colour::Green});
  scene.fill({1, 1, 1, 1}, {Colour::White, Urgency::Vital});
  CHECK(painted(scene).row(0)[0].looks_like(cell_for(Glyphs::Sextant, 0b001000, Colour::White)));
}

TEST_CASE("an accent has its colour inside a body, and is a hole without colour or under a tint") {
  const auto eye = [](bool colour, bool tinted) {
    Scene scene;
    scene.begin({1, 1}, {Glyphs::Sextant, colour});
    scene.bitmap({2, 3, {3, 1, 3}}, {0, 0, 2, 3}, {Colour::Red});
    scene.accent(solid, {1, 1, 1, 1}, {Colour::Yellow});
    if (tinted) scene.tint(0, 3, Colour::White);
    return pixel(painted(scene), 1, 1, Glyphs::Sextant);
  };
  CHECK(eye(true, false) == Colour::Yellow);
  CHECK(eye(false, false) == Colour::Sky);
  CHECK(eye(true, true) == Colour::Sky);
}
