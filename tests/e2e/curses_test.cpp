#include "invaders/bot/expert.hpp"
#include "invaders/game/step.hpp"
#include "invaders/platform/curses.hpp"
#include "invaders/platform/system.hpp"
#include "invaders/render/mirror.hpp"
#include "invaders/render/world.hpp"
#include "rig/emulator.hpp"
#include "support/catch.hpp"

#include <fcntl.h>

// The whole way from a scene to a terminal's cells, in this process and with no clock.
using namespace invaders;
using platform::Sky;

namespace {

constexpr std::size_t unlimited = 1'000'000;

struct Display {
  Display(const std::string& terminal, render::GridSize grid, Sky background)
      : size{grid}, sky{background}, curses{terminal, false}, screen{grid, {}} {
    wipe();
  }

  void wipe() {
    std::string bytes;
    curses.wipe(size, true, sky, bytes);
    mirror.reset(size);
    screen.show(bytes);
  }

  void show(const render::Scene& scene, std::size_t budget_bytes) {
    last_frame.clear();
    canvas.paint(scene);
    curses.draw(canvas, mirror.catch_up(canvas, budget_bytes, {}), last_frame);
    screen.show(last_frame);
  }

  [[nodiscard]] int wrong_glyphs() const {
    int wrong = 0;
    for (int row = 0; row < size.rows; ++row) {
      int column = 0;
      for (const render::Cell& cell : canvas.row(row)) {
        const bool right = screen.cell({column++, row}).glyph == static_cast<char32_t>(cell.glyph);
        wrong += right || cell.glyph == render::Cell::continuation ? 0 : 1;
      }
    }
    return wrong;
  }

  render::GridSize size;
  Sky sky;
  platform::Curses curses;
  rig::Emulator screen;
  render::Canvas canvas;
  render::Mirror mirror;
  std::string last_frame;
};

} // namespace

TEST_CASE("through ncurses, the terminal after thousands of frames equals a full redraw") {

  const auto [terminal, sky] = GENERATE(
      std::pair{"xterm-256color", Sky::Terminals}, std::pair{"xterm-256color", Sky::Painted},
      std::pair{"tmux-256color", Sky::Terminals}, std::pair{"screen", Sky::Painted},
      std::pair{"linux", Sky::Painted});
  const game::Mode mode = GENERATE(from_range(game::all_modes));
  const render::Glyphs glyphs = GENERATE(render::Glyphs::HalfBlocks, render::Glyphs::Ascii);
  CAPTURE(terminal, sky, mode, glyphs);
  platform::use_utf8();
  Display display{terminal,
                  mode == game::Mode::Remix ? render::GridSize{133, 41} : render::GridSize{80, 24},
                  sky};

  game::State state = game::new_game({mode, 7});
  bot::Expert expert;
  render::Effects effects;
  render::Scene scene;
  for (int frame = 1; frame <= 2000; ++frame) {
    effects.advance(game::step(state, expert.play(state)));
    scene.begin(display.size, {glyphs});
    render::draw_world(scene, state, effects);
    display.show(scene, frame % 400 > 300 ? 100 : unlimited);
    if (frame % 100 == 0) REQUIRE(display.wrong_glyphs() == 0);
  }

  const std::string played = display.screen.picture();
  display.wipe();
  display.show(scene, unlimited);
  CHECK((display.screen.picture() == played));
}

TEST_CASE("wide characters come, go and overlap without leaving a trace") {
  platform::use_utf8();
  Display display{"xterm-256color", {60, 2}, GENERATE(Sky::Terminals, Sky::Painted)};
  game::Random random{1};
  render::Scene scene;
  for (int frame = 0; frame < 3000; ++frame) {
    scene.begin(display.size, {});
    for (int count = random.below(8); count > 0; --count) {
      constexpr std::array words{"山", "山田太郎山田太郎", "a山", "ab "};
      scene.text({random.below(60), 0}, words.at(random.below(words.size())), {});
    }
    display.show(scene, frame % 3 == 0 ? unlimited : 30);
    CAPTURE(frame, display.screen.row(0));
    if (frame % 3 == 0) REQUIRE(display.wrong_glyphs() == 0);
  }
}

TEST_CASE("rows that trade places are not scrolled, which could repaint without bound") {
  Display display{"xterm-256color", {80, 24}, Sky::Terminals};
  render::Scene scene;
  for (const int top : {3, 4}) {
    scene.begin(display.size, {});
    for (int row = 0; row < 8; ++row)
      scene.text({0, top + row}, std::string(30, static_cast<char>('a' + row)), {});
    display.show(scene, unlimited);
  }
  CHECK(display.wrong_glyphs() == 0);
  CHECK(contains(display.last_frame, std::string(30, 'd')));
}

TEST_CASE("a pipe knows how much it holds") {
  const int capacity_bytes = GENERATE(4096, 16384, 65536);
  const platform::Pipe pipe;
  const int granted_bytes = fcntl(pipe.writer.number(), F_SETPIPE_SZ, capacity_bytes);
  CHECK(pipe.capacity_bytes() == static_cast<std::size_t>(granted_bytes));
}
