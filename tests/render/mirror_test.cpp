#include "invaders/bot/expert.hpp"
#include "invaders/render/mirror.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pictures.hpp"

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;

namespace {

constexpr std::size_t unlimited = 1'000'000;

/// A demo, drawn frame by frame onto a plain array of cells.
struct Showing {
  explicit Showing(GridSize grid)
      : size{grid}, screen(static_cast<std::size_t>(grid.columns * grid.rows)) {
    mirror.reset(size);
  }

  void play_tick() {
    effects.advance(game::step(state, expert.play(state)));
    scene.begin(size, {});
    draw_world(scene, state, effects);
    canvas.paint(scene);
  }

  std::size_t send(std::size_t budget) {
    now += game::tick_duration;
    const auto runs = mirror.catch_up(canvas, budget, now);
    for (const Run& run : runs) {
      const auto cells = canvas.cells(run);
      std::copy(cells.begin(), cells.end(),
                screen.begin() + std::ptrdiff_t{run.start.row} * size.columns + run.start.column);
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
  Mirror mirror;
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

TEST_CASE("on a small budget the ship comes first, then scenery, and stars last") {
  Showing showing{{80, 24}};
  showing.play_tick();
  auto frames = [&, frame = 0](Urgency urgency) mutable {
    const auto wanted = showing.canvas.cells({{}, 80 * 24});
    const auto missing = [&](const Cell& cell) {
      return cell.urgency == urgency &&
             !cell.looks_like(showing.screen[static_cast<std::size_t>(&cell - wanted.data())]);
    };
    for (; std::any_of(wanted.begin(), wanted.end(), missing); ++frame)
      showing.send(200);
    return frame;
  };

  CHECK(frames(Urgency::Vital) == 1);
  const int scenery = frames(Urgency::Scenery);
  CHECK(scenery > 8);
  CHECK(showing.mirror.behind());
  CHECK(frames(Urgency::Decoration) > scenery);
  CHECK(showing.shows_a_full_redraw());
  CHECK_FALSE(showing.mirror.behind());
}
