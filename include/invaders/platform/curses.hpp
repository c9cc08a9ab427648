#pragma once

#include "invaders/platform/description.hpp"
#include "invaders/platform/descriptor.hpp"
#include "invaders/platform/palette.hpp"
#include "invaders/platform/pinned.hpp"
#include "invaders/render/canvas.hpp"
#include "invaders/render/colour_thrift.hpp"

#include <cstdio>
#include <memory>
#include <span>
#include <string>

struct screen;

namespace invaders::platform {

/// Draws cells with ncurses. Its output comes back through a pipe instead of going straight to the
/// terminal: `doupdate` blocks on a full terminal, and pacing needs to count the bytes.
class Curses : Pinned {
public:
  /// What stands in for a terminal that has no description here.
  static constexpr const char* common_terminal = "xterm-256color";

  /// Throws unless the terminal places its cursor in the ANSI way, which all else here assumes.
  Curses(const std::string& terminal_name, bool insist_on_colour);

  /// The one in use.
  [[nodiscard]] const Description& description() const { return description_; }

  /// Appends to `out` what empties a screen of that size to the sky.
  void wipe(render::GridSize size, bool colour, Sky sky, std::string& out);

  /// Appends to `out` what draws the runs, which must be in reading order.
  void draw(const render::Canvas& canvas, std::span<const render::Run> runs, std::string& out);

private:
  struct Closer {
    void operator()(std::FILE* file) const;
    void operator()(screen* terminal) const;
  };

  void draw_run(const render::Canvas& canvas, render::Run run);
  void update(std::string& out);

  Description description_;
  Pipe pipe_;
  int cells_per_update_;
  int cells_to_end_at_row_ = 0; ///< With this many, an update ends with its row.
  std::unique_ptr<std::FILE, Closer> output_;
  std::unique_ptr<screen, Closer> screen_;
  bool has_default_colours_ = false;
  Palette palette_;
  render::ColourThrift thrift_;
  std::string written_;
};

} // namespace invaders::platform
