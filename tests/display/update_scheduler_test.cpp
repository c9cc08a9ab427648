#include "invaders/bot/expert.hpp"
#include "invaders/display/update_scheduler.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pictures.hpp"

using namespace invaders;
using namespace invaders::display;
using namespace invaders::render;
using namespace invaders::test;

namespace {

constexpr std::size_t unlimited = 1'000'000;

/// A demo, drawn frame by frame onto a plain array of cells.
struct Showing {
  explicit Showing(GridSize grid)
      : size{grid}, screen(static_cast<std::size_t>(grid.columns * grid.rows)) {
    scheduler.reset(size);
  }

  void play_tick() {
    effects.advance(game::step(state, expert.play(state)));
    scene.begin(size, {});
    draw_world(scene, state, effects);
    canvas.paint(scene);
  }

  std::size_t send(std::size_t budget) {
    now += game::tick_duration;
    const auto runs = scheduler.catch_up(canvas, budget, now);
    for (const Run& run : runs) {
      const auto cells = canvas.cells(run);
      std::ranges::copy(cells, screen.begin() + std::ptrdiff_t{run.start.row} * size.columns +
                                   run.start.column);
    }
    return runs.size();
  }

  [[nodiscard]] bool shows_a_full_redraw() const {
    return look_alike(screen, painted(scene).cells({{}, size.columns * size.rows}));
  }

  GridSize size;
  std::vector<Cell> screen;
  game::State state = game::new_game({});
  bot::Expert expert;
  Effects effects;
  Scene scene;
  Canvas canvas;
  UpdateScheduler scheduler;
  Instant now;
};

} // namespace

TEST_CASE("after thousands of frames the screen equals a full redraw") {
  Showing showing{GENERATE(GridSize{80, 24}, GridSize{133, 41})};
  for (int frame = 1; frame <= 3000; ++frame) {
    showing.play_tick();
    showing.send(frame % 100 < 70 && frame % 100 > 0 ? 60 : unlimited);
    if (frame % 100 == 0) REQUIRE(showing.shows_a_full_redraw());
  }
  CHECK(showing.send(unlimited) == 0);
}

TEST_CASE("whatever comes, goes or overlaps, repainting the changes equals painting anew") {
  const auto seed = GENERATE(range(0U, 10U));
  game::Random random{seed};
  struct Thing {
    int kind;
    Rect area;
    Colour colour;
  };
  const auto random_thing = [&] {
    return Thing{
        random.below(11),
        {random.between(-3, 20), random.between(-2, 8), random.between(1, 5), random.between(1, 3)},
        static_cast<Colour>(random.below(colour_count))};
  };
  std::vector<Thing> things(12);
  std::ranges::generate(things, random_thing);
  Scene scene;
  Canvas canvas;
  for (int frame = 0; frame < 300; ++frame) {
    Thing& chosen = things[random.below(things.size())];
    if (random.one_in(3)) {
      std::swap(chosen, things[random.below(things.size())]);
    } else {
      chosen = random_thing();
    }
    scene.begin({20, 4}, {all_glyphs[seed % all_glyphs.size()]});
    for (const auto& [kind, area, colour] : things) {
      constexpr std::array words{"山", "山田x", "a山", "ab ", "·"};
      if (kind < 5)
        scene.text({area.x, area.y / 2}, words.at(static_cast<std::size_t>(kind)), {colour});
      if (kind == 5) scene.tint(area.y, area.y + area.height, colour);
      if (kind == 6) scene.bitmap(solid, area, {colour}, Glyphs::Half);
      if (kind == 7) scene.accent(solid, area, {colour});
      if (kind > 7) scene.fill(area, {colour});
    }
    canvas.paint(scene);
    REQUIRE(look_alike(canvas, painted(scene)));
  }
}

TEST_CASE("a frame repaints only around what has moved") {
  Showing showing{{400, 120}};
  int repainted = 0;
  for (int frame = 0; frame < 600; ++frame) {
    showing.play_tick();
    for (const ColumnRange range : showing.canvas.repainted())
      repainted += range.is_empty() ? 0 : range.end - range.first;
  }
  CHECK(repainted / 600 < 400 * 120 / 15);
}

TEST_CASE("on a small budget the ship comes first, then scenery, and stars last") {
  Showing showing{{80, 24}};
  showing.play_tick();
  auto frames = [&, frame = 0](Urgency urgency) mutable {
    const auto wanted = showing.canvas.cells({{}, 80 * 24});
    const auto missing = [&](const Cell& cell) {
      return cell.urgency == urgency &&
             !cell.looks_like(showing.screen[static_cast<std::size_t>(&cell - wanted.data())]);
    };
    for (LoopLimit limit; limit(std::ranges::any_of(wanted, missing)); ++frame)
      showing.send(200);
    return frame;
  };

  CHECK(frames(Urgency::Vital) == 1);
  const int scenery = frames(Urgency::Scenery);
  CHECK(scenery > 8);
  CHECK(showing.scheduler.behind());
  CHECK(frames(Urgency::Decoration) > scenery);
  CHECK(showing.shows_a_full_redraw());
  CHECK_FALSE(showing.scheduler.behind());
}
