#include "invaders/display/terminal_facts.hpp"

#include <utility>

namespace invaders::display {
namespace {

constexpr std::string_view paste_on = "\x1b[?2004h";
/// Presses, drags and releases, in the SGR form.
constexpr std::string_view clicks_on = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
constexpr std::string_view motion_on = "\x1b[?1003h";
/// In xterm this turns the clicks off too.
constexpr std::string_view motion_off = "\x1b[?1003l";
constexpr std::string_view focus_on = "\x1b[?1004h";
constexpr std::string_view focus_off = "\x1b[?1004l";
constexpr std::string_view all_off =
    "\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[?1004l";

constexpr std::string_view push_key_releases = "\x1b[>15u";
constexpr std::string_view pop_key_releases = "\x1b[<u";
constexpr unsigned key_releases_flag = 2;

constexpr std::string_view ask_keyboard_flags = "\x1b[?u";
constexpr std::string_view ask_name = "\x1b[>q";
constexpr std::string_view ask_model = "\x1b[>c";
constexpr std::string_view ask_unit_id = "\x1b[=c";
constexpr std::string_view ask_background = "\x1b]11;?\x1b\\";
constexpr std::string_view ask_last_of_256_colours = "\x1b]4;255;?\x1b\\";
constexpr std::string_view ask_block_width = "\r▀\x1b[6n";
constexpr std::string_view ask_attributes = "\x1b[c";

} // namespace

bool is_dec_terminal(std::string_view name) {
  return name.size() > 2 && name.starts_with("vt") && name[2] >= '0' && name[2] <= '9';
}

TerminalFacts::TerminalFacts(const TerminalClaims& claims)
    : dec_{is_dec_terminal(claims.name)}, modern_{!dec_ && !claims.name.starts_with("linux")},
      multiplexed_{claims.multiplexed}, colour_{claims.promised_colours > 0 && claims.wants_colour},
      colours_{claims.promised_colours}, possible_colours_{claims.possible_colours},
      term_{claims.name}, finest_measurable_{claims.finest_measurable} {}

std::string_view TerminalFacts::ask_last() {
  ++answers_owed_;
  return ask_attributes;
}

std::string TerminalFacts::setup_bytes(GlyphChoice choice) {
  reporting_ = Reporting::Clicks;
  keys_pushed_ = button_down_ = false;
  answers_owed_ = 0;
  std::string bytes;
  asked_block_width_ = !dec_ && choice != render::Glyphs::Ascii && !block_width_;
  if (asked_block_width_) bytes += ask_block_width;
  if (modern_) bytes.append(paste_on).append(clicks_on).append(ask_name).append(ask_model);
  if (modern_ && !keyboard_flags_) {
    knows_keyboard_protocol_ = false;
    bytes += ask_keyboard_flags;
  }
  if (modern_ && colour_) bytes += ask_background;
  if (modern_ && colour_ && possible_colours_ > colours_) bytes += ask_last_of_256_colours;
  return bytes.append(ask_last());
}

std::string TerminalFacts::restore_bytes() const {
  if (!modern_) return {};
  // A pop that has not been answered may still be queued, and an exit drops the queue.
  const bool may_be_pushed = keys_pushed_ || (knows_keyboard_protocol_ && answers_owed_ > 0);
  return std::string{end_synchronized_update}
      .append(may_be_pushed ? pop_key_releases : "")
      .append(all_off);
}

std::string TerminalFacts::report(Reporting wanted) {
  std::string bytes;
  if (!modern_) return bytes;
  const Reporting before = std::exchange(reporting_, wanted);
  const bool playing = wanted != Reporting::Clicks;
  if (playing != (before != Reporting::Clicks)) bytes += playing ? focus_on : focus_off;
  if (wanted != before && wanted == Reporting::Motion) bytes += motion_on;
  if (wanted != before && before == Reporting::Motion) bytes.append(motion_off).append(clicks_on);

  // The key that opened a menu keeps the protocol on, or its repeats would pass for new presses.
  const bool push = has_key_releases() && (playing || (keys_pushed_ && last_key_down_));
  const bool pop = keys_pushed_ && !push;
  if (push && !keys_pushed_) bytes += push_key_releases;
  if (pop) bytes += pop_key_releases;
  keys_pushed_ = push;
  if (pop || (before == Reporting::Motion && !playing)) bytes += ask_last();
  return bytes;
}

std::string TerminalFacts::learn(const input::Event& event) {
  if (const auto* report = std::get_if<input::Report>(&event)) return on_report(*report);
  if (const auto* pointer = std::get_if<input::Pointer>(&event)) {
    button_down_ = pointer->is_down();
  } else if (const auto& key = std::get<input::Key>(event); key.stroke != input::Stroke::Release) {
    const bool release_will_come = keys_pushed_ && key.stroke != input::Stroke::Typed;
    last_key_down_ = release_will_come ? std::optional{key.physical} : std::nullopt;
  } else if (key.physical == last_key_down_) {
    last_key_down_.reset();
  }
  return {};
}

std::string TerminalFacts::on_report(const input::Report& report) {
  using enum input::Report::Kind;
  switch (report.kind) {
  case Attributes:
    answers_owed_ = std::max(0, answers_owed_ - 1);
    identity_.attributes = report.text;
    if (answers_owed_ == 0) identify();
    break;
  case Model:
    // The unit id is asked only where it is needed: a terminal that does not know a question may
    // print it.
    if (std::exchange(identity_.model, report.text).empty() && identity_.needs_unit_id())
      return std::string{ask_unit_id}.append(ask_last());
    break;
  case UnitId: identity_.unit_id = report.text; break;
  case Background: dark_background_ = can_be_sky(static_cast<Rgb>(report.value)); break;
  case Name: identity_.name = report.text; break;
  case PaletteColour: colours_ = possible_colours_; break;
  case CursorColumn:
    // F3 with a modifier looks the same, so only an answer that is owed counts.
    if (std::exchange(asked_block_width_, false)) block_width_ = report.value;
    break;
  case KeyboardFlags:
    if (!modern_ || keyboard_flags_) break;
    // Knowing the protocol is not granting it: zellij answers, and then grants no releases.
    if (!std::exchange(knows_keyboard_protocol_, true)) {
      return std::string{push_key_releases}
          .append(ask_keyboard_flags)
          .append(pop_key_releases)
          .append(ask_last());
    }
    keyboard_flags_ = static_cast<unsigned>(report.value);
    break;
  case FocusLost: last_key_down_.reset(); break;
  case Status: break;
  }
  return {};
}

bool TerminalFacts::has_key_releases() const {
  return (keyboard_flags_.value_or(0) & key_releases_flag) != 0;
}

bool TerminalFacts::is_multiplexed() const {
  // No terminal grants only part of the keyboard protocol, as zellij does.
  return multiplexed_ || tmux_clients_ || (keyboard_flags_ && !has_key_releases());
}

bool TerminalFacts::is_reporting() const {
  return keys_pushed_ || button_down_ || reporting_ == Reporting::Motion;
}

void TerminalFacts::set_tmux_clients(const std::optional<TmuxClients>& clients) {
  tmux_clients_ = clients;
  if (!kind_.empty()) identify();
}

void TerminalFacts::identify() {
  finest_drawn_ = identity_.finest_glyphs();
  kind_ = identity_.kind();
  // Many terminals have no name, and answer alike.
  if (identity_.name.empty() && identity_.unit_id.empty()) kind_ = kind_of(term_) + '-' + kind_;
  if (tmux_clients_) kind_ += '-' + kind_of(tmux_clients_->name);
}

render::Glyphs TerminalFacts::finest_possible() const {
  // A block takes two cells in an East Asian set-up, and three where the terminal does not take
  // UTF-8.
  const bool blocks_fit = !dec_ && takes_utf8() && block_width_.value_or(1) <= 1;
  return blocks_fit ? finest_measurable_ : render::Glyphs::Ascii;
}

render::Look TerminalFacts::look(GlyphChoice choice) const {
  const render::Glyphs safe = is_multiplexed() ? render::Glyphs::Half : finest_drawn_;
  return {std::min(choice.value_or(safe), finest_possible()), colour_};
}

Separation TerminalFacts::separation() const {
  if (is_xterm()) return Separation::Nul;
  return tmux_clients_ && tmux_clients_->include_xterm ? Separation::Colour : Separation::None;
}

Palette TerminalFacts::palette() const {
  using enum Palette::Depth;
  using enum Palette::Sky;
  if (!colour_) return {};
  const Palette::Depth few = modern_ ? Eight : EightWithBold;
  return {colours_ == 256 ? Full : few, dark_background_ ? Background : Painted};
}

} // namespace invaders::display
