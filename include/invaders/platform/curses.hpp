#pragma once

#include "invaders/platform/description.hpp"
#include "invaders/platform/output_buffer.hpp"
#include "invaders/render/canvas.hpp"
#include "invaders/render/colour_thrift.hpp"
#include "invaders/render/palette.hpp"

#include <cstdio>
#include <memory>
#include <span>
#include <string>

struct screen;

namespace invaders::platform {

/// Draws cells with ncurses. Its output goes to a buffer and not straight to the terminal, because
/// `doupdate` blocks on a full terminal, and pacing needs to count the bytes.
class Curses : Pinned {
public:
  explicit Curses(const Description& description);

  /// Appends to `out` what empties a screen of that size to the sky.
  void wipe(render::GridSize size, render::Palette palette, render::Separation separation,
            std::string& out);

  /// Appends to `out` what draws the runs.
  void draw(const render::Canvas& canvas, std::span<const render::Run> runs, std::string& out);

private:
  struct Closer {
    void operator()(std::FILE* file) const;
    void operator()(screen* terminal) const;
  };

  void draw_run(const render::Canvas& canvas, render::Run run);
  short pair_for(const render::Cell& cell);
  void update(std::string& out);

  OutputBuffer buffer_;
  std::unique_ptr<std::FILE, Closer> output_;
  std::unique_ptr<screen, Closer> screen_;
  bool has_default_colours_ = false;
  render::Palette palette_;
  /// By foreground and background; 0 until it is first used.
  std::array<std::array<short, render::colour_count>, render::colour_count> pairs_{};
  render::ColourThrift thrift_;
  std::string written_;
};

} // namespace invaders::platform
