#include "invaders/base/utf8.hpp"
#include "invaders/game/ship.hpp"
#include "invaders/render/art.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pictures.hpp"

#include <set>

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;
using display::Canvas;
using game::Species;
using game::units;

namespace {

GridSize random_size(game::Random& random) {
  return {random.between(80, 260), random.between(23, 75)};
}

std::vector<const Sprite*> solid_sprites() {
  return {&art::alien(Species::Squid),         &art::alien(Species::Crab),
          &art::alien(Species::Octopus),       &art::ufo,
          &art::alien(Species::Drone),         &art::mothership,
          &art::ship(game::ShipKind::Fighter), &art::ship(game::ShipKind::Scout),
          &art::ship(game::ShipKind::Gunship), &art::power_up(game::Boost::Spread),
          &art::power_up(game::Boost::Shield), &art::power_up(game::Boost::Slow)};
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
          FAIL_CHECK(columns << "x" << rows << ": " << fitted.width() << "x" << fitted.height()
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
  const int unseen_ticks_the_other_way = GENERATE(0, 4);
  for (int start = 300; start < 330; start += 5) {
    for (const game::Command command : {go_left, go_right}) {
      state.ship.x = start * game::one_unit;
      Effects effects;
      const auto shown_x = [&] {
        effects.follow(state.ship);
        return extent_of(picture_of(state, size, {}, effects), Colour::Cyan).x;
      };
      game::steer_ship(state.ship, game::Direction::None);
      const int before = shown_x();
      for (int tick = 0; tick < unseen_ticks_the_other_way; ++tick)
        game::steer_ship(state.ship, opposite(command.steer));
      game::steer_ship(state.ship, command.steer);
      CHECK(shown_x() == before + sign(command.steer));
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
  for (LoopLimit limit; limit(bunker.health() > 0);) {
    const game::Projectile bomb{{random.between(bunker.box().left, bunker.box().right), 0},
                                {0, units(600)}};
    const auto impact = bunker.impact(bomb.path());
    if (!impact) continue;
    const Canvas before = picture_of(state, {80, 24});
    bunker.blast(*impact, game::small_crater);
    REQUIRE_FALSE(look_alike(before, picture_of(state, {80, 24})));
  }
}

TEST_CASE("no star shows among the aliens") {
  const GridSize size = GENERATE(GridSize{80, 24}, GridSize{200, 60});
  const game::State state = game::new_game({});
  const Canvas canvas = picture_of(state, size);
  const Rect area = Viewport{size}.rect(state.formations[0].bounds());
  for (int y = area.y; y < area.y + area.height; ++y) {
    const auto cells = canvas.cells({{area.x, y / 2}, area.width});
    CHECK(std::ranges::none_of(cells,
                               [](Cell cell) { return cell.glyph == L'.' || cell.glyph == L'·'; }));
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

TEST_CASE("no two sprites look alike at 80x24, in pixels or in ASCII") {
  std::set<decltype(Bitmap::rows)> shapes;
  std::set<Letters> letters;
  for (const Sprite* sprite : solid_sprites()) {
    CHECK(shapes.insert(sprite->drawings[0].poses[0].rows).second);
    CHECK(letters.insert(sprite->ascii[0]).second);
    CHECK_FALSE(sprite->ascii[0][0].empty());
  }
}

TEST_CASE("in swarm the ship leans as it moves and fades out when hit, and the stars drift") {
  game::State state = game::new_game({game::Mode::Swarm});
  run(state, 2, go_right);
  const Canvas leaning = picture_of(state, {80, 24});
  CHECK(pixel(leaning, extent_of(leaning, Colour::Cyan).x + 3, 43) == Colour::Cyan);

  destroy_ship_now(state);
  const auto ship_cells = [&] {
    const Canvas canvas = picture_of(state, {240, 70});
    return std::ranges::count_if(canvas.cells({{}, 240 * 70}),
                                 [](const Cell& cell) { return cell.urgency == Urgency::Vital; });
  };
  const auto whole = ship_cells();
  run(state, 90);
  CHECK(near(static_cast<double>(ship_cells()) / static_cast<double>(whole), 0.45, 0.3));
  run(state, 30);
  CHECK(ship_cells() == 0);

  state.formations.clear();
  const std::string early = text_of(picture_of(state, {80, 24}));
  state.tick += 300;
  const std::string late = text_of(picture_of(state, {80, 24}));
  int unmoved = 0;
  for (std::size_t index = 0; index < std::size_t{81} * 21; ++index)
    unmoved += early[index] > ' ' && early[index] == late[index] ? 1 : 0;
  CHECK(unmoved < 5);
}

TEST_CASE("arcade is white under a red band and a green one") {
  game::State state = game::new_game({game::Mode::Arcade});
  state.ufo = game::Ufo{units(400)};
  state.formations[0].origin.y += units(100);
  const Canvas canvas = picture_of(state, {80, 24});
  CHECK(extent_of(canvas, Colour::Red).height == 3);
  const Rect white = extent_of(canvas, Colour::White);
  CHECK(white.y + white.height == extent_of(canvas, Colour::Green).y);
  CHECK(extent_of(canvas, Colour::Orange).width == 0);
}

TEST_CASE("in arcade's ripple no alien is ever drawn stepping back") {
  game::State state = game::new_game({game::Mode::Arcade});
  const GridSize size = GENERATE(GridSize{80, 24}, GridSize{107, 33});
  game::own<game::Machine>(state).bombs_wait = 1000;
  int right_edge = 0;
  for (int tick = 0; tick < 300; tick += 5, run(state, 5)) {
    const Rect rack = extent_of(picture_of(state, size), Colour::White);
    REQUIRE(rack.x + rack.width >= right_edge);
    right_edge = rack.x + rack.width;
  }
}
