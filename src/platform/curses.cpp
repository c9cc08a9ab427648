#include "invaders/platform/curses.hpp"

#include "invaders/render/text.hpp"

#include <stdexcept>
#include <system_error>

#include <fcntl.h>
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

/// Nobody reads the pipe during an update, so one must fit in it. This is twice the dearest cell.
constexpr std::size_t pipe_bytes_per_cell = 80;

constexpr std::string_view control_sequence = "\x1b[";
constexpr std::string_view scroll_whole_screen = "\x1b[r";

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

/// What ncurses sets up once, and then relies on. A program that died, or a frame of its own that
/// was cut short, may have left it otherwise.
std::string plain_modes() {
  return std::string{change_scroll_region != nullptr ? scroll_whole_screen : ""} +
         expand(exit_insert_mode) + expand(auto_right_margin ? enter_am_mode : nullptr);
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
    : cells_per_update_{static_cast<int>(pipe_.capacity_bytes() / pipe_bytes_per_cell)},
      output_{fdopen(fcntl(pipe_.writer.number(), F_DUPFD_CLOEXEC, 0), "w")} {
  // Given no stream, ncurses would take standard output.
  if (!output_) throw std::system_error{errno, std::generic_category(), "fdopen"};
  use_env(false);
  const bool suits = open(terminal_name) && (has_colors() || !insist_on_colour);
  if (!suits && !open(common_terminal)) {
    throw std::runtime_error{"no description of terminal '" + render::printable(terminal_name) +
                             "', nor of " + common_terminal + ": install ncurses-base"};
  }
  if (!expand(cursor_address).starts_with(control_sequence)) {
    throw std::runtime_error{"terminal '" + render::printable(terminal_name) +
                             "' is not an ANSI terminal: set TERM, for example to " +
                             common_terminal};
  }

  if (has_colors() && start_color() == OK && COLORS >= 8) {
    has_default_colours_ = use_default_colors() == OK;
    colours_ = COLORS;
  }
  typeahead(-1);
  leaveok(stdscr, true);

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
  return plain_modes() + plain + expand(clear_screen) + expand(exit_ca_mode) + plain +
         expand(cursor_normal);
}

void Curses::wipe(render::GridSize size, bool colour, Sky sky, std::string& out) {
  resize_term(size.rows, size.columns);
  palette_ = Palette{colour ? colours_ : 0, has_default_colours_ ? sky : Sky::Painted};
  out += plain_modes();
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
    if (cells >= (begins_row ? cells_per_update_ / 2 : cells_per_update_)) {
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
