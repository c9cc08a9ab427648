#include "invaders/bot/expert.hpp"
#include "invaders/display/update_scheduler.hpp"
#include "invaders/game/rules.hpp"
#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/terminal/curses.hpp"
#include "invaders/render/world.hpp"
#include "rig/emulator.hpp"
#include "support/catch.hpp"

// The whole way from a scene to a terminal's cells, in this process and with no clock.
using namespace invaders;
using Sky = display::Palette::Sky;

namespace {

constexpr std::size_t unlimited = 1'000'000;

struct Display {
  Display(const std::string& terminal, render::GridSize grid, Sky background)
      : size{grid}, terminfo{platform::Terminfo::choose(terminal, false)}, sky{background},
        curses{terminfo}, screen{grid, {}} {
    wipe();
  }

  void wipe() {
    std::string bytes;
    using enum display::Palette::Depth;
    curses.wipe(size, {terminfo.promised_colours == 256 ? Full : EightWithBold, sky}, {}, bytes);
    scheduler.reset(size);
    screen.show(bytes);
  }

  void show(const render::Scene& scene, std::size_t budget_bytes) {
    last_frame.clear();
    canvas.paint(scene);
    curses.draw(canvas, scheduler.catch_up(canvas, budget_bytes, {}), last_frame);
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
  platform::Terminfo terminfo;
  Sky sky;
  platform::Curses curses;
  rig::Emulator screen;
  display::Canvas canvas;
  display::UpdateScheduler scheduler;
  std::string last_frame;
};

} // namespace

TEST_CASE("through ncurses, the terminal after thousands of frames equals a full redraw") {

  const auto [terminal, sky] = GENERATE(
      std::pair{"xterm-256color", Sky::Background}, std::pair{"xterm-256color", Sky::Painted},
      std::pair{"tmux-256color", Sky::Background}, std::pair{"screen", Sky::Painted},
      std::pair{"linux", Sky::Painted});
  const game::Mode mode = GENERATE(from_range(game::all_modes));
  platform::use_utf8();
  const render::Glyphs glyphs =
      GENERATE(render::Glyphs::Half, render::Glyphs::Ascii, render::finest_measurable_glyphs());
  CAPTURE(terminal, sky, mode, glyphs);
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
  Display display{"xterm-256color", {60, 2}, GENERATE(Sky::Background, Sky::Painted)};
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

TEST_CASE("rows that ncurses scrolls keep their colours and their sky") {
  Display display{
      GENERATE("xterm-256color", "screen"), {80, 24}, GENERATE(Sky::Background, Sky::Painted)};
  render::Scene scene;
  for (const int top : {3, 4, 2}) {
    scene.begin(display.size, {});
    for (int row = 0; row < 8; ++row)
      scene.text({0, top + row}, std::string(30, static_cast<char>('a' + row)),
                 {render::Colour::Red});
    display.show(scene, unlimited);
    const std::string scrolled = display.screen.picture();
    display.wipe();
    display.show(scene, unlimited);
    CHECK((display.screen.picture() == scrolled));
  }
}
