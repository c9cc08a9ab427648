#include "invaders/platform/curses.hpp"

#include "invaders/platform/system.hpp"
#include "invaders/render/text.hpp"

#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace invaders::platform {
namespace {

using render::Cell;
using render::Colour;

/// Nobody reads the pipe during an update, so one must fit in it. This is twice the dearest cell.
constexpr std::size_t pipe_bytes_per_cell = 80;

Description choose_description(const std::string& name, bool insist_on_colour) {
  std::optional<Description> found = Description::find(name);
  // One that declares direct colour has the usual 256 too, in fewer bytes.
  if (!found || found->colours > 256 || (found->colours == 0 && insist_on_colour))
    found = Description::find(Curses::common_terminal);
  if (!found) {
    throw std::runtime_error{"no description of terminal '" + render::printable(name) +
                             "', nor of " + Curses::common_terminal + ": install ncurses-base"};
  }
  if (!found->is_ansi) {
    throw std::runtime_error{"terminal '" + render::printable(name) +
                             "' is not an ANSI terminal: set TERM, for example to " +
                             Curses::common_terminal};
  }
  return *found;
}

/// A short gap takes the colour of both its sides, which spares ncurses two colour changes.
Colour ink_for(std::span<const Cell> row, int column) {
  constexpr int longest_gap = 5;
  const auto nearest = [&](int way) {
    for (int step = 0, at = column; step <= longest_gap && at >= 0 && at < std::ssize(row);
         ++step, at += way) {
      const Colour ink = row[static_cast<std::size_t>(at)].foreground;
      if (ink != Colour::Sky) return ink;
    }
    return Colour::Sky;
  };
  const Colour left = nearest(-1);
  return left == Colour::Sky || nearest(1) == left ? left : Colour::Sky;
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
    : description_{choose_description(terminal_name, insist_on_colour)},
      cells_per_update_{static_cast<int>(pipe_.capacity_bytes() / pipe_bytes_per_cell)},
      output_{fdopen(fcntl(pipe_.writer.number(), F_DUPFD_CLOEXEC, 0), "w")} {
  // Given no stream, ncurses would take standard output.
  if (!output_) throw std::system_error{errno, std::generic_category(), "fdopen"};
  // Its output is no terminal, so ncurses takes its first size from these. `wipe` sets the real
  // one.
  const VariableOverride rows{"LINES", "24"};
  const VariableOverride columns{"COLUMNS", "80"};
  const VariableOverride drawing_only{"TERMINFO", description_.for_drawing};
  screen_.reset(newterm(description_.name.c_str(), output_.get(), stdin));
  if (!screen_) throw std::runtime_error{"ncurses cannot start"};

  // Some builds ignore TERMINFO for root. With one row to an update they find nothing to scroll.
  cells_to_end_at_row_ = tigetstr("ind") == nullptr ? cells_per_update_ / 2 : 1;

  if (description_.colours > 0) {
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

void Curses::wipe(render::GridSize size, bool colour, Sky sky, std::string& out) {
  resize_term(size.rows, size.columns);
  palette_ = Palette{colour ? description_.colours : 0, has_default_colours_ ? sky : Sky::Painted};
  out += description_.plain_modes;
  thrift_.forget();
  wclear(stdscr);
  update(out);

  const Pen pen = palette_.pen(Colour::Sky, Colour::Sky);
  if (pen == Pen{}) return;
  const cchar_t blank = character_for(L' ', pen);
  // A blank costs a byte at most, so many more of them fit in one update.
  const int rows_per_update = std::max(1, 20 * cells_per_update_ / size.columns);
  for (int row = 0; row < size.rows; ++row) {
    mvwhline_set(stdscr, row, 0, &blank, size.columns);
    if ((row + 1) % rows_per_update == 0 || row + 1 == size.rows) update(out);
  }
}

void Curses::draw(const render::Canvas& canvas, std::span<const render::Run> runs,
                  std::string& out) {
  int cells = 0;
  int row = 0;
  for (const render::Run& run : runs) {
    // Between rows if it can be, because ncurses can only slide a row that it sees whole.
    const bool begins_row = std::exchange(row, run.start.row) != run.start.row;
    if (cells >= (begins_row ? cells_to_end_at_row_ : cells_per_update_)) {
      update(out);
      cells = 0;
    }
    draw_run(canvas, run);
    cells += run.length;
  }
  if (cells > 0) update(out);
}

void Curses::draw_run(const render::Canvas& canvas, render::Run run) {
  const std::span<const Cell> row = canvas.row(run.start.row);
  std::array<cchar_t, render::Run::longest> characters;
  std::size_t count = 0;
  for (int column = run.start.column; column < run.start.column + run.length; ++column) {
    const Cell& cell = row[static_cast<std::size_t>(column)];
    if (cell.glyph == Cell::continuation) continue;
    characters[count++] =
        character_for(cell.glyph, palette_.pen(ink_for(row, column), cell.background));
  }
  const int skipped = canvas.cells(run).front().glyph == Cell::continuation ? 1 : 0;
  mvwadd_wchnstr(stdscr, run.start.row, run.start.column + skipped, characters.data(),
                 static_cast<int>(count));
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
