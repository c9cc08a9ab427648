#include "invaders/platform/terminal/curses.hpp"

#include "invaders/platform/posix/system.hpp"

#include <algorithm>
#include <stdexcept>
#include <system_error>

#include <fcntl.h>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace invaders::platform {
namespace {

using display::Palette;
using render::Cell;

cchar_t character_for(const Cell& cell, short pair, bool bold) {
  std::array<wchar_t, 1 + Cell::most_marks + 1> text{cell.glyph};
  std::ranges::copy(cell.marks, text.begin() + 1);
  cchar_t character{};
  setcchar(&character, text.data(),
           (bold ? A_BOLD : A_NORMAL) | (cell.reversed ? A_REVERSE : A_NORMAL), pair, nullptr);
  return character;
}

} // namespace

void Curses::Closer::operator()(std::FILE* file) const {
  std::fclose(file);
}

void Curses::Closer::operator()(screen* terminal) const {
  endwin();
  delscreen(terminal);
}

Curses::Curses(const Terminfo& terminfo) {
  const int descriptor = fcntl(buffer_.descriptor(), F_DUPFD_CLOEXEC, 0);
  if (descriptor >= 0) output_.reset(fdopen(descriptor, "w"));
  if (!output_) throw std::system_error{errno, std::generic_category(), "cannot start ncurses"};

  // The output is no terminal, so ncurses takes its first size from these. `wipe` sets the real
  // one.
  const VariableOverride rows{"LINES", "24"};
  const VariableOverride columns{"COLUMNS", "80"};
  screen_.reset(newterm(terminfo.name.c_str(), output_.get(), stdin));
  if (!screen_) throw std::runtime_error{"ncurses cannot start as " + terminfo.name};

  if (terminfo.colours > 0) {
    start_color();
    has_default_colours_ = use_default_colors() == OK;
  }
  typeahead(-1);
  leaveok(stdscr, true);

  // Until it has been left and entered again, ncurses writes a frame in some twenty pieces.
  std::string unused;
  update(unused);
  endwin();
  update(unused);
}

void Curses::set_palette(Palette palette) {
  palette_ = palette;
  if (!has_default_colours_) palette_.sky = Palette::Sky::Painted;
  pairs_ = {};
}

void Curses::wipe(render::GridSize size, Palette palette, display::Separation separation,
                  std::string& out) {
  resize_term(size.rows, size.columns);
  set_palette(palette);
  filter_.restart(separation);
  const cchar_t blank = character_for({}, pair_for({}), false);
  for (int row = 0; row < size.rows; ++row)
    mvwhline_set(stdscr, row, 0, &blank, size.columns);
  clearok(stdscr, true);
  update(out);
}

void Curses::draw(const display::Canvas& canvas, std::span<const render::Run> runs,
                  std::string& out) {
  for (const render::Run& run : runs)
    draw_run(canvas, run);
  if (!runs.empty()) update(out);
}

void Curses::draw_run(const display::Canvas& canvas, render::Run run) {
  const std::span<const Cell> cells = canvas.cells(run);
  std::array<cchar_t, render::Run::longest> characters;
  std::size_t count = 0;
  for (const Cell& cell : cells) {
    if (cell.glyph == Cell::continuation) continue;
    characters[count++] = character_for(cell, pair_for(cell), palette_.is_bold(cell.foreground));
  }
  const int skipped = cells.front().glyph == Cell::continuation ? 1 : 0;
  mvwadd_wchnstr(stdscr, run.start.row, run.start.column + skipped, characters.data(),
                 static_cast<int>(count));
}

short Curses::pair_for(const Cell& cell) {
  const int foreground = palette_.number_of(cell.foreground);
  const int background = palette_.number_of(cell.background);
  if (foreground == Palette::terminal_default && background == Palette::terminal_default) return 0;
  short& pair =
      pairs_[static_cast<std::size_t>(cell.foreground)][static_cast<std::size_t>(cell.background)];
  if (pair == 0) pair = static_cast<short>(std::max(0, alloc_pair(foreground, background)));
  return pair;
}

void Curses::update(std::string& out) {
  wnoutrefresh(stdscr);
  doupdate();
  buffer_.take(written_);
  filter_.append(written_, out);
}

} // namespace invaders::platform
