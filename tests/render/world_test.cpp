#include "invaders/base/utf8.hpp"
#include "invaders/game/ship.hpp"
#include "invaders/render/art.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pictures.hpp"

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

} // namespace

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
      state.players[0].ship.x = start * game::one_unit;
      Effects effects;
      const auto shown_x = [&] {
        effects.follow(state);
        return extent_of(picture_of(state, size, {}, effects), Colour::Cyan).x;
      };
      game::steer_ship(state.players[0].ship, game::Direction::None);
      const int before = shown_x();
      for (int tick = 0; tick < unseen_ticks_the_other_way; ++tick)
        game::steer_ship(state.players[0].ship, opposite(command.steer));
      game::steer_ship(state.players[0].ship, command.steer);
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
  const Rect area = Viewport{size, Glyphs::Half}.rect(state.formations[0].bounds());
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
    REQUIRE(std::wstring_view{L" .·"}.contains(cell.glyph));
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
  CHECK(std::ranges::all_of(cells, [](Cell cell) {
    return cell.background == Colour::Sky && cell.foreground <= Colour::White;
  }));
}

TEST_CASE("text can never act on a terminal") {
  CHECK(printable("a\x1b[2J\xc2\x9b\xff\n名") == "a?[2J???名");
  CHECK(width_of("a名e\xcc\x81") == 4);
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
  run(state, 100);
  CHECK(near(static_cast<double>(ship_cells()) / static_cast<double>(whole), 0.45, 0.3));
  run(state, 20);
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

TEST_CASE("the gaps between a formation's columns are equal, and so are those between its rows") {
  const Glyphs glyphs = GENERATE(from_range(block_glyphs));
  const game::Mode mode = GENERATE(game::Mode::Classic, game::Mode::Swarm);
  game::Random random{4};
  for (const GridSize size : {GridSize{46, 19},
                              {80, 24},
                              {120, 30},
                              {200, 55},
                              random_size(random),
                              random_size(random)}) {
    if (!is_playable(size, glyphs)) continue;
    CAPTURE(glyphs, mode, size.columns, size.rows);
    const Species species = mode == game::Mode::Swarm ? Species::Drone : Species::Crab;
    const game::Size pitch = art::alien(species).pitch;
    game::Formation grid;
    grid.origin = {units(95) + random.below(units(20)), units(100) + random.below(units(20))};
    for (int place = 0; place < 50; ++place)
      grid.add({{place % 10 * pitch.width, place / 10 * pitch.height}, species});
    Scene scene;
    scene.begin(size, {glyphs, false});
    draw_formations(scene, viewport_for(mode, size, glyphs), {&grid, 1});
    const auto items = scene.items();
    REQUIRE(items.size() == 50);
    const int across = items[1].area.x - items[0].area.x;
    const int down = items[10].area.y - items[0].area.y;
    CHECK((across > items[0].area.width && down > items[0].area.height));
    for (int place = 0; const SceneItem& item : items) {
      CHECK(std::pair{item.area.x - items[0].area.x, item.area.y - items[0].area.y} ==
            std::pair{place % 10 * across, place / 10 * down});
      ++place;
    }
  }
}

TEST_CASE("rows of aliens never give each other their colour") {
  const Glyphs glyphs = GENERATE(Glyphs::Sextant, Glyphs::Octant);
  for (int rows = 18; rows < 60; ++rows) {
    game::State state = game::new_game({});
    state.formations[0].origin.y += rows % 7 * units(12.5);
    Scene scene;
    scene.begin({rows * 3 + 8, rows}, {glyphs});
    draw_formations(scene, Viewport{scene.size(), glyphs}, state.formations);
    for (const SceneItem& a : scene.items()) {
      const auto shares_a_row = [&](const SceneItem& b) {
        return a.kind == SceneItem::Kind::Pixels && b.kind == a.kind && a.area.y < b.area.y &&
               a.cells.bottom() > b.cells.y;
      };
      CAPTURE(glyphs, rows);
      REQUIRE(std::ranges::none_of(scene.items(), shares_a_row));
    }
  }
}

TEST_CASE("with finer glyphs the ship moves by half a column") {
  game::State state = game::new_game({});
  const auto left_edge = [&] {
    return extent_of(picture_of(state, {80, 24}, {Glyphs::Sextant}), Colour::Cyan, Glyphs::Sextant)
        .x;
  };
  const int before = left_edge();
  state.players[0].ship.x += units(5);
  CHECK(left_edge() == before + 1);
}

TEST_CASE("where swarm's grids overlap, the one in front is whole and the other is hidden") {
  game::State state = game::new_game({game::Mode::Swarm});
  const Look look{GENERATE(from_range(block_glyphs))};
  state.formations[0].origin = {units(205), units(200)};
  const Canvas alone = picture_of(state, {80, 24}, look);
  state.formations.add(state.formations[0]);
  state.formations[0].colour_index = 1;
  state.formations[0].origin.x += GENERATE(units(10), units(20), units(30));
  const Canvas both = picture_of(state, {80, 24}, look);
  const Rect cells =
      geometry_of(look.glyphs).cells_of(extent_of(alone, Colour::Violet, look.glyphs));
  for (int row = cells.y; row < cells.bottom(); ++row)
    CHECK(look_alike(alone.cells({{cells.x, row}, cells.width}),
                     both.cells({{cells.x, row}, cells.width})));
}

TEST_CASE("a hit alien flashes white in its own shape, and then bursts") {
  game::State state = game::new_game({});
  state.formations.clear();
  Effects effects;
  game::Events events;
  events.add({game::EventKind::AlienKilled, {units(405), units(200)}, 20, Species::Crab});
  effects.advance(events);
  const Rect flash = extent_of(picture_of(state, {80, 24}, {}, effects), Colour::White);
  CHECK(std::pair{flash.width, flash.height} == std::pair{5, 4});
  for (int tick = 0; tick < 8; ++tick)
    effects.advance({});
  const Canvas later = picture_of(state, {80, 24}, {}, effects);
  CHECK(extent_of(later, Colour::White).width == 0);
  CHECK(extent_of(later, Colour::Orange).width >= 3);
}

TEST_CASE("a lost ship breaks into pieces that fly apart") {
  game::State state = game::new_game({});
  state.bunkers.clear();
  destroy_ship_now(state);
  run(state, 30);
  const Rect pieces = extent_of(picture_of(state, {80, 24}), Colour::Cyan);
  CHECK((pieces.width > 12 && pieces.y < 40));
}
