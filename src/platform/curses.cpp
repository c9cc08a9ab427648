#include "invaders/platform/curses.hpp"

#include "invaders/render/text.hpp"

#include <stdexcept>

#include <unistd.h>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

// term.h takes this common word for a capability.
#undef columns

namespace invaders::platform {
namespace {

using render::Cell;
using render::Colour;

/// Nobody reads the pipe during an update, so one update must fit in it: at 40 bytes for the
/// dearest cell, this many take a quarter of what it holds.
constexpr int cells_per_update = 400;

std::string expanded;

/// A capability as the bytes to send, or none if the terminal lacks it.
std::string expand(const char* capability) {
  expanded.clear();
  if (capability == nullptr) return {};
  tputs(capability, 1, [](int byte) {
    expanded += static_cast<char>(byte);
    return byte;
  });
  return expanded;
}

cchar_t character_for(wchar_t glyph, Pen pen) {
  const std::array<wchar_t, 2> text{glyph};
  cchar_t character{};
  setcchar(&character, text.data(), pen.bold ? A_BOLD : A_NORMAL, static_cast<short>(pen.pair),
           nullptr);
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

Curses::Curses(const std::string& terminal_name, bool insist_on_colour)
    : output_{fdopen(dup(pipe_.writer.number()), "w")} {
  use_env(false);
  const bool suits = open(terminal_name) && (has_colors() || !insist_on_colour);
  if (!suits && !open(common_terminal)) {
    throw std::runtime_error{"no description of terminal '" + render::printable(terminal_name) +
                             "', nor of " + common_terminal + ": install ncurses-base"};
  }
  if (cursor_address == nullptr) {
    throw std::runtime_error{"terminal '" + render::printable(terminal_name) +
                             "' cannot move its cursor: set TERM, for example to " +
                             common_terminal};
  }

  if (has_colors() && start_color() == OK && COLORS >= 8) {
    use_default_colors();
    colours_ = COLORS;
  }
  typeahead(-1);
  leaveok(stdscr, true);
  idcok(stdscr, false);
  // Until it has been left and entered again, ncurses writes a frame in some twenty pieces.
  std::string unused;
  update(unused);
  endwin();
  update(unused);
}

bool Curses::open(const std::string& name) {
  screen_.reset();
  screen_.reset(newterm(name.c_str(), output_.get(), stdin));
  terminal_name_ = name;
  return screen_ != nullptr;
}

std::string Curses::greeting() {
  return expand(enter_ca_mode) + expand(exit_attribute_mode) + expand(cursor_invisible) +
         expand(cursor_home);
}

std::string Curses::farewell() {
  // Cleared even with an alternate screen to leave, which screen and mosh may not really have.
  // Leaving it restores a saved pen, which in some terminals is the one ncurses saved to scroll.
  const std::string plain = expand(exit_attribute_mode) + expand(orig_pair);
  return plain + expand(clear_screen) + expand(exit_ca_mode) + plain + expand(cursor_normal);
}

void Curses::wipe(render::GridSize size, bool colour, Sky sky, std::string& out) {
  resize_term(size.rows, size.columns);
  palette_ = Palette{colour ? colours_ : 0, sky};
  thrift_.forget();
  wclear(stdscr);
  update(out);

  const Pen pen = palette_.pen(Colour::Sky, Colour::Sky);
  if (pen == Pen{}) return;
  const cchar_t blank = character_for(L' ', pen);
  // A blank costs a byte at most, so many more of them fit in one update.
  const int rows_per_update = std::max(1, 20 * cells_per_update / size.columns);
  for (int row = 0; row < size.rows; ++row) {
    mvwhline_set(stdscr, row, 0, &blank, size.columns);
    if ((row + 1) % rows_per_update == 0 || row + 1 == size.rows) update(out);
  }
}

void Curses::draw(const render::Canvas& canvas, std::span<const render::Run> runs,
                  std::string& out) {

  int cells = 0;
  for (const render::Run& run : runs) {
    if (cells >= cells_per_update) {
      update(out);
      cells = 0;
    }
    draw_run(canvas.cells(run), run.start);
    cells += run.length;
  }
  if (cells > 0) update(out);
}

void Curses::draw_run(std::span<const Cell> cells, render::Place start) {
  int column = start.column;
  for (const Cell& cell : cells) {
    if (cell.glyph != Cell::continuation) {
      const cchar_t character =
          character_for(cell.glyph, palette_.pen(cell.foreground, cell.background));
      mvwadd_wch(stdscr, start.row, column, &character);
    }
    ++column;
  }
}

void Curses::update(std::string& out) {
  wnoutrefresh(stdscr);
  doupdate();
  written_.clear();
  std::array<char, 4096> bytes;
  for (ssize_t count = std::ssize(bytes); count == std::ssize(bytes);) {
    count = read(pipe_.reader.number(), bytes.data(), bytes.size());
    if (count > 0) written_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  thrift_.append(written_, out);
}

} // namespace invaders::platform
