#include "invaders/game/ship.hpp"
#include "invaders/render/art.hpp"
#include "invaders/render/text.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pictures.hpp"

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;
using game::Species;
using game::units;

namespace {

GridSize random_size(game::Random& random) {
  return {random.between(80, 260), random.between(23, 75)};
}

std::vector<const Sprite*> solid_sprites() {
  return {&art::alien(Species::Squid), &art::alien(Species::Crab), &art::alien(Species::Octopus),
          &art::ufo, &art::ship};
}

} // namespace

TEST_CASE("at every size the field is centred, within the screen, and between 4:3 and 16:9") {
  game::Random random{1};
  for (int round = 0; round < 3000; ++round) {
    const GridSize size{random.between(80, 1000), random.between(24, 500)};
    const Rect area = Viewport{size}.area();
    REQUIRE((3 * area.width >= 4 * area.height && 9 * area.width <= 16 * area.height));
    REQUIRE((area.width == size.columns || area.height == 2 * size.rows));
    REQUIRE(near(2 * area.x + area.width, size.columns - 0.5, 0.5));
    REQUIRE(near(2 * area.y + area.height, 2 * size.rows - 1, 1));
  }
}

TEST_CASE("at every size a sprite fills three quarters of its box and keeps clear of the next") {
  for (int rows = 23; rows <= 200; ++rows) {
    for (int columns = std::max(80, rows * 8 / 3); columns <= std::max(86, rows * 32 / 9);
         ++columns) {
      const Viewport viewport{{columns, rows}};
      for (const Sprite* sprite : solid_sprites()) {
        const FittedSprite fitted{*sprite, viewport};
        const Rect area = viewport.area();
        const bool fills =
            4.0 * fitted.width() * units(800) >= 3.0 * sprite->box.width * area.width;
        const bool clear =
            (fitted.width() + 1.0) * units(800) <= 1.0 * sprite->pitch.width * area.width &&
            (fitted.height() + 1.0) * units(600) <= 1.0 * sprite->pitch.height * area.height;
        if (!fills || !clear)
          FAIL(columns << "x" << rows << ": " << fitted.width() << "x" << fitted.height()
                       << " for a box of " << sprite->box.width / units(1));
      }
    }
  }
  SUCCEED();
}

TEST_CASE("the three kinds differ in shape, and each has two poses in every size") {
  std::vector<Bitmap> smallest;
  for (const Species species : {Species::Squid, Species::Crab, Species::Octopus}) {
    for (const Drawing& drawing : art::alien(species).drawings)
      CHECK(drawing.poses[0].rows != drawing.poses[1].rows);
    for (const Bitmap& pose : art::alien(species).drawings[0].poses) {
      for (const Bitmap& other : smallest)
        CHECK(pose.rows != other.rows);
      smallest.push_back(pose);
    }
  }
}

TEST_CASE("the formation keeps its shape as it moves") {
  game::Random random{2};
  for (int round = 0; round < 12; ++round) {
    const GridSize size = random_size(random);
    game::State state = game::new_game({});
    const Rect first = extent_of(picture_of(state, size), Colour::Orange);
    for (int step = 0; step < 4; ++step) {
      state.formations[0].origin = state.formations[0].origin + game::Point{units(10), units(12.5)};
      const Rect now = extent_of(picture_of(state, size), Colour::Orange);
      REQUIRE(std::pair{now.width, now.height} == std::pair{first.width, first.height});
    }
  }
}

TEST_CASE("the first tick of a move shows, from any place and either way") {
  const GridSize size = GENERATE(GridSize{80, 24}, GridSize{97, 30});
  game::State state = game::new_game({});
  for (int start = 300; start < 330; start += 5) {
    for (const game::Command command : {go_left, go_right}) {
      state.ship.x = start * game::one_unit;
      game::steer_ship(state.ship, game::Direction::None);
      const int before = extent_of(picture_of(state, size), Colour::Cyan).x;
      game::steer_ship(state.ship, command.steer);
      CHECK(extent_of(picture_of(state, size), Colour::Cyan).x == before + sign(command.steer));
    }
  }
}

TEST_CASE("at 80x23 the ship is whole, and at 80x24 only the ground lies below it") {
  const game::State state = game::new_game({});
  CHECK(extent_of(picture_of(state, {80, 23}), Colour::Cyan).height == 3);
  const Canvas canvas = picture_of(state, {80, 24});
  CHECK(extent_of(canvas, Colour::Cyan).y == 43);
  for (const Cell& cell : canvas.row(23))
    CHECK(cell.looks_like({L'▀', Colour::Blue}));
}

TEST_CASE("every hit on a bunker shows at 80x24") {
  game::Random random{3};
  game::State state = game::new_game({});
  game::Bunker& bunker = state.bunkers[0];
  while (bunker.health() > 0) {
    const game::Projectile bomb{{random.between(bunker.box().left, bunker.box().right), 0},
                                {0, units(600)}};
    const auto impact = bunker.impact(bomb.path());
    if (!impact) continue;
    const Canvas before = picture_of(state, {80, 24});
    bunker.blast(*impact, game::small_crater);
    REQUIRE_FALSE(look_alike(before, picture_of(state, {80, 24})));
  }
}

TEST_CASE("stars are dots that twinkle, never pixels") {
  game::State state = game::new_game({});
  state.formations.clear();
  state.bunkers.clear();
  const Canvas before = picture_of(state, {80, 24});
  int stars = 0;
  for (const Cell& cell : before.cells({{}, 80 * 21})) {
    REQUIRE(std::wstring_view{L" .·"}.find(cell.glyph) != std::wstring_view::npos);
    stars += cell.glyph == L' ' ? 0 : 1;
  }
  CHECK(stars > 20);
  state.tick += 60;
  CHECK_FALSE(look_alike(before, picture_of(state, {80, 24})));
}

TEST_CASE("without colour no cell has a background") {
  game::State state = game::new_game({});
  run(state, 400, fire);
  const Canvas canvas = picture_of(state, {133, 41}, {.colour = false});
  const auto cells = canvas.cells({{}, 133 * 41});
  CHECK(std::all_of(cells.begin(), cells.end(), [](Cell cell) {
    return cell.background == Colour::Sky && cell.foreground <= Colour::White;
  }));
}

TEST_CASE("text can never act on a terminal") {
  CHECK(printable("a\x1b[2J\xc2\x9b\xff\n名") == "a?[2J???名");
  CHECK(width_of("a名e\xcc\x81") == 4);
}
