#include "invaders/app/terminal_facts.hpp"

#include <utility>

namespace invaders::app {
namespace {

/// The brightest channel of a background that can serve as the night sky.
constexpr int darkest_theme_limit = 0x30;

/// Focus reports, bracketed paste, and the mouse in each of its forms.
constexpr std::string_view modes_on =
    "\x1b[?1004h\x1b[?2004h\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h";
constexpr std::string_view modes_off =
    "\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[?1004l";
constexpr std::string_view end_synchronized_update = "\x1b[?2026l";

constexpr std::string_view ask_keyboard_protocol = "\x1b[?u";
constexpr std::string_view push_key_releases = "\x1b[>15u";
/// A key's code says nothing of Caps Lock, AltGr or dead keys, so a name needs its text too.
constexpr std::string_view push_key_releases_and_text = "\x1b[>31u";
constexpr std::string_view pop_key_releases = "\x1b[<u";
constexpr std::string_view ask_background = "\x1b]11;?\x1b\\";
constexpr std::string_view ask_block_width = "\r▀\x1b[6n";
constexpr std::string_view ask_attributes = "\x1b[c";

bool is_dec_terminal(std::string_view name) {
  return name.size() > 2 && name.starts_with("vt") && name[2] >= '0' && name[2] <= '9';
}

} // namespace

TerminalFacts::TerminalFacts(std::string_view name, int colours, bool no_color,
                             const Options& options)
    : push_keys_{options.is_anonymous() ? push_key_releases_and_text : push_key_releases},
      dec_{is_dec_terminal(name)}, modern_{!dec_ && !name.starts_with("linux")},
      ascii_{options.ascii || dec_}, colour_{colours > 0 &&
                                             (options.colour == ColourWish::Always ||
                                              (options.colour == ColourWish::Auto && !no_color))} {}

std::string TerminalFacts::greeting() {
  std::string bytes;
  if (keyboard_protocol_) bytes += push_keys_;
  if (!ascii_ && !block_width_) {
    bytes += ask_block_width;
    asked_block_width_ = true;
  }
  if (modern_) bytes += modes_on;
  if (modern_ && !keyboard_protocol_) bytes += ask_keyboard_protocol;
  if (modern_ && colour_) bytes += ask_background;
  answers_owed_ = 1;
  return bytes.append(ask_attributes);
}

std::string TerminalFacts::farewell() const {
  if (!modern_) return {};
  return std::string{end_synchronized_update}
      .append(keyboard_protocol_ ? pop_key_releases : "")
      .append(modes_off);
}

std::string_view TerminalFacts::learn(const input::Report& report) {
  using enum input::Report::Kind;
  switch (report.kind) {
  case Attributes: answers_owed_ = 0; break;
  case Background: dark_background_ = report.value <= darkest_theme_limit; break;
  case CursorColumn:
    // F3 with a modifier looks the same, so only an answer that is owed counts.
    if (std::exchange(asked_block_width_, false)) block_width_ = report.value;
    break;
  case KeyboardProtocol:
    if (modern_ && !std::exchange(keyboard_protocol_, true)) return push_keys_;
    break;
  case FocusLost:
  case Status: break;
  }
  return {};
}

render::Look TerminalFacts::look() const {
  // Two cells in an East Asian set-up, three where the terminal does not take UTF-8.
  const bool blocks_fit = block_width_.value_or(1) <= 1;
  return {ascii_ || !blocks_fit ? render::Glyphs::Ascii : render::Glyphs::HalfBlocks, colour_};
}

} // namespace invaders::app
