#include "invaders/display/update_scheduler.hpp"
#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/terminal/curses.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

#include <regex>

// The ncurses that the game is linked with, on the terminfo of this system, with no terminal.
using namespace invaders;
using platform::Terminfo;

namespace {

std::string first_frame(const Terminfo& terminfo, const render::Scene& scene) {
  platform::Curses curses{terminfo};
  std::string bytes;
  curses.wipe(
      scene.size(),
      {terminfo.colours == 0 ? display::Palette::Depth::None : display::Palette::Depth::Eight}, {},
      bytes);
  display::UpdateScheduler scheduler;
  scheduler.reset(scene.size());
  const display::Canvas canvas = test::painted(scene);
  curses.draw(canvas, scheduler.catch_up(canvas, std::size_t{1} << 30U, {}), bytes);
  return bytes;
}

} // namespace

TEST_CASE("ncurses starts and draws for each kind of terminal, and never with REP") {
  const std::string term = GENERATE("xterm-256color", "xterm", "linux", "screen", "tmux-256color",
                                    "vt100", "unheard-of");
  const platform::VariableOverride rows{"LINES", GENERATE("", "99999")};
  CAPTURE(term, platform::environment("LINES"));
  render::Scene scene;
  scene.begin({100, 30}, {});
  scene.text({60, 28}, std::string(30, '#') + "▀नमस्ते", {});
  const std::string bytes = first_frame(Terminfo::choose(term, false), scene);
  CHECK(bytes.contains(std::string(30, '#') + "▀नमस्ते"));
  CHECK_FALSE(std::regex_search(bytes, std::regex{"\x1b\\[[0-9]*b"}));
}

TEST_CASE("the largest screen can change every cell in one frame") {
  render::Scene scene;
  scene.begin({1000, 500}, {});
  for (int y = 0; y < 1000; ++y)
    scene.fill({0, y, 1000, 1}, {y % 2 == 0 ? render::Colour::Red : render::Colour::Green});
  CHECK(first_frame(Terminfo::choose("xterm", false), scene).size() > std::size_t{3} * 499'000);
}
