#include "invaders/platform/terminal/console.hpp"

namespace invaders::platform {
namespace {

using options::ColourSetting;

/// Enough for the terminal, the files, and the sound libraries, which abort when they run out.
constexpr int descriptors_needed = 32;

} // namespace

void Console::prepare() {
  Terminal::require();
  const std::string name = environment("TERM");
  if (name.empty() || name == "dumb") {
    throw std::runtime_error{std::string{name.empty() ? "TERM is not set" : "TERM is 'dumb'"} +
                             ": set it to your terminal's type, such as " +
                             Terminfo::common_terminal};
  }
  require_free_descriptors(descriptors_needed);
  Terminal::await_foreground();
}

Console::Console(ColourSetting colour)
    : terminfo{Terminfo::choose(environment("TERM"), colour == ColourSetting::Always)},
      terminal{display::is_dec_terminal(environment("TERM")) ? Terminal::FlowControl::AsFound
                                                             : Terminal::FlowControl::Off},
      curses_{terminfo}, colour_{colour} {
  enter(now());
}

void Console::leave() {
  Terminal::restore();
  restore_bytes_.clear();
}

void Console::enter(Instant now) {
  terminal.acquire();
  const std::string bytes = restore_bytes_ + terminfo.setup_bytes;
  Console::set_restore_bytes("");
  terminal.send(bytes, now);
}

display::TerminalClaims Console::claims() const {
  const std::string name = environment("TERM");
  return {name,
          terminfo.promised_colours,
          terminfo.colours,
          options::wants_colour(colour_, environment("NO_COLOR")),
          name.starts_with("tmux") || name.starts_with("screen") || !environment("ZELLIJ").empty(),
          render::finest_measurable_glyphs()};
}

bool Console::is_over_ssh() const {
  if (tmux.clients()) return tmux.clients()->over_ssh;
  return !(environment("SSH_CONNECTION") + environment("SSH_CLIENT") + environment("SSH_TTY"))
              .empty();
}

void Console::clear(render::GridSize size, display::TerminalStyle style, std::string& out) {
  out += terminfo.plain_modes;
  curses_.wipe(size, style.palette, style.separation, out);
}

void Console::set_palette(display::Palette palette) {
  curses_.set_palette(palette);
}

void Console::draw(const display::Canvas& canvas, std::span<const render::Run> runs,
                   std::string& out) {
  tmux.ask_if_due(now());
  curses_.draw(canvas, runs, out);
}

void Console::set_restore_bytes(std::string_view bytes) {
  restore_bytes_ = std::string{bytes} + terminfo.restore_bytes;
  Terminal::set_restore_bytes(restore_bytes_);
}

} // namespace invaders::platform
