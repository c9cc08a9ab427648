#pragma once

#include "invaders/display/canvas.hpp"
#include "invaders/display/palette.hpp"
#include "invaders/display/sgr_filter.hpp"
#include "invaders/platform/terminal/output_buffer.hpp"
#include "invaders/platform/terminal/terminfo.hpp"

#include <cstdio>
#include <memory>
#include <span>
#include <string>

struct screen;

namespace invaders::platform {

/// Draws cells with ncurses. Its output goes to a buffer and not straight to the terminal, because
/// `doupdate` blocks on a full terminal, and pacing needs to count the bytes.
class Curses : NonMovable {
public:
  explicit Curses(const Terminfo& terminfo);

  /// Appends to `out` what empties a screen of that size to the sky.
  void wipe(render::GridSize size, display::Palette palette, display::Separation separation,
            std::string& out);

  /// For the cells that are drawn from now on.
  void set_palette(display::Palette palette);

  void draw(const display::Canvas& canvas, std::span<const render::Run> runs, std::string& out);

private:
  struct Closer {
    void operator()(std::FILE* file) const;
    void operator()(screen* terminal) const;
  };

  void draw_run(const display::Canvas& canvas, render::Run run);
  short pair_for(const render::Cell& cell);
  void update(std::string& out);

  OutputBuffer buffer_;
  std::unique_ptr<std::FILE, Closer> output_;
  std::unique_ptr<screen, Closer> screen_;
  bool has_default_colours_ = false;
  display::Palette palette_;
  /// By foreground and background; 0 until it is first used.
  std::array<std::array<short, render::colour_count>, render::colour_count> pairs_{};
  display::SgrFilter filter_;
  std::string written_;
};

} // namespace invaders::platform
