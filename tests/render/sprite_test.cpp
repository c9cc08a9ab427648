#include "invaders/render/art.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

#include <map>

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;
using game::Species;

namespace {

std::vector<const Sprite*> solid_sprites() {
  std::vector all{&art::alien(Species::Squid),
                  &art::alien(Species::Crab),
                  &art::alien(Species::Octopus),
                  &art::alien(Species::Drone),
                  &art::ufo,
                  &art::beetle,
                  &art::bare_beetle,
                  &art::jelly,
                  &art::warden,
                  &art::sniper,
                  &art::bubble,
                  &art::mothership,
                  &art::hive,
                  &art::citadel,
                  &art::overlord,
                  &art::wingman};
  for (const game::ShipKind ship : game::all_ships)
    all.push_back(&art::ship(ship));
  for (const game::Boost boost : game::all_boosts)
    all.push_back(&art::power_up(boost));
  return all;
}

/// As the terminal shows it at 80x24, with no colour to tell it by.
std::wstring shape_of(const Sprite& sprite, Glyphs glyphs, unsigned frame) {
  Scene scene;
  scene.begin({24, 5}, {glyphs, false});
  FittedSprite{sprite, {{80, 24}, glyphs}}.draw(scene, 0, 0, {frame}, {});
  const display::Canvas canvas = painted(scene);
  std::wstring shape;
  for (const Cell& cell : canvas.cells({{}, 24 * 5}))
    shape += cell.glyph;
  return shape;
}

} // namespace

TEST_CASE("at every size the field is centred, under the HUD, and nearly as large as fits") {
  game::Random random{1};
  for (int round = 0; round < 3000; ++round) {
    const GridSize size{random.between(80, 1000), random.between(24, 500)};
    const Glyphs glyphs = all_glyphs[random.below(all_glyphs.size())];
    const Rect cells = Viewport{size, glyphs}.cells();
    CAPTURE(size.columns, size.rows, glyphs);
    // With the HUD's band and the ground, a world of 4:3 to 16:9.
    REQUIRE((cells.height * 32 <= std::max(cells.width, 80) * 11 &&
             (cells.width - 1) * 33 <= cells.height * 128));
    REQUIRE((cells.width > size.columns - 14 ||
             cells.height == size.rows - 2 - 3 * big_score_scale(size)));
    REQUIRE(near(2 * cells.x + cells.width, size.columns - 0.5, 0.5));
    REQUIRE((cells.y > 3 * big_score_scale(size) && cells.bottom() < size.rows));
    REQUIRE(cells == Viewport{size, Glyphs::Half}.cells());
  }
}

TEST_CASE("at every size a sprite fills three quarters of its box and keeps clear of the next") {
  const Glyphs glyphs = GENERATE(from_range(block_glyphs));
  for (int rows = 18; rows <= 200; rows += 1 + rows / 70) {
    for (int columns = 40; columns <= rows * 4 + 10; columns += columns < 80 ? 1 : 6) {
      for (const Sprite* sprite : solid_sprites()) {
        if (!is_playable({columns, rows}, glyphs)) continue;
        const bool drone = sprite == &art::alien(Species::Drone);
        const Viewport viewport =
            viewport_for(drone ? game::Mode::Swarm : game::Mode::Classic, {columns, rows}, glyphs);
        const FittedSprite fitted{*sprite, viewport};
        const bool clear = fitted.width() < viewport.across(sprite->pitch.width) &&
                           fitted.height() < viewport.row_pitch(sprite->pitch.height);
        if (!viewport.fills(fitted.width(), sprite->box.width) || !clear)
          FAIL(name_of(glyphs) << " at " << columns << "x" << rows << ": " << fitted.width() << "x"
                               << fitted.height() << " for " << sprite->ascii[0][0]);
      }
    }
  }
  SUCCEED();
}

TEST_CASE("at 80x24 an alien is 10x6 in sextants and 10x8 in octants") {
  for (const auto& [glyphs, height] :
       {std::pair{Glyphs::Quadrant, 4}, {Glyphs::Sextant, 6}, {Glyphs::Octant, 8}}) {
    const FittedSprite crab{art::alien(Species::Crab), {{80, 24}, glyphs}};
    CHECK(std::pair{crab.width(), crab.height()} == std::pair{10, height});
  }
}

TEST_CASE("each alien has two poses in every size") {
  for (const Species species : {Species::Squid, Species::Crab, Species::Octopus, Species::Drone}) {
    for (const Drawing& drawing : art::alien(species).drawings)
      CHECK(drawing.poses[0].body.rows != drawing.poses[1].body.rows);
  }
}

TEST_CASE("no two sprites have one shape at 80x24, shots and bombs included") {
  const Glyphs glyphs = GENERATE(from_range(all_glyphs));
  std::vector sprites = solid_sprites();
  sprites.push_back(&art::shot);
  for (const auto kind :
       {game::BombKind::Rolling, game::BombKind::Plunger, game::BombKind::Squiggly})
    sprites.push_back(&art::bomb(kind));
  std::map<std::wstring, const Sprite*> owners;
  for (const Sprite* sprite : sprites) {
    for (const unsigned frame : {0U, 1U}) {
      CAPTURE(glyphs, sprite->ascii[0][0]);
      CHECK(owners.emplace(shape_of(*sprite, glyphs, frame), sprite).first->second == sprite);
    }
  }
}
