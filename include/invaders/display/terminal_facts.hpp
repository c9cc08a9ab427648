#pragma once

#include "invaders/display/palette.hpp"
#include "invaders/display/sgr_filter.hpp"
#include "invaders/display/terminal_identity.hpp"
#include "invaders/input/event.hpp"

#include <optional>
#include <string>

namespace invaders::display {

inline constexpr std::string_view begin_synchronized_update = "\x1b[?2026h";
inline constexpr std::string_view end_synchronized_update = "\x1b[?2026l";

/// What the terminal is asked to report. A cut link leaves it on in the player's own shell, so it
/// is never more than the screen needs.
enum class Reporting : std::uint8_t {
  Clicks, ///< For menus.
  Keys,   ///< Also key releases and the focus.
  Motion, ///< Also every move of the mouse.
};

/// What is known of a terminal before it has answered anything.
struct TerminalClaims {
  std::string name; ///< The value of TERM.
  int promised_colours = 0;
  int possible_colours = 0; ///< More than is promised, if the terminal has yet to prove them.
  bool wants_colour = true;
  bool multiplexed = false;                                  ///< By the environment.
  render::Glyphs finest_measurable = render::Glyphs::Octant; ///< By this machine's C library.
};

/// A DEC terminal may send XOFF, which its terminfo entry counts on in place of padding.
bool is_dec_terminal(std::string_view name);

/// What tmux knows of the terminals that are attached to it.
struct TmuxClients {
  bool take_utf8 = true; ///< To one that does not, tmux shows an underscore for each block.
  bool include_xterm = false;
  bool over_ssh = false; ///< The game's own environment is that of whoever opened the window.
  std::string name{};    ///< Of the last one: its own answer, or else its TERM.
};

/// The glyphs that the player has chosen; none for the finest that are safe.
using GlyphChoice = std::optional<render::Glyphs>;

/// How to draw for a terminal.
struct TerminalStyle {
  render::Look look;
  Palette palette;
  Separation separation = Separation::None;

  friend bool operator==(TerminalStyle, TerminalStyle) = default;
};

/// What is known of a terminal, from its name and then from its answers, and so what to send it.
class TerminalFacts {
public:
  explicit TerminalFacts(const TerminalClaims& claims);

  /// Asks the questions, and starts the reports of clicks. Clear the screen after it.
  std::string setup_bytes(GlyphChoice choice);

  /// Turns off every report.
  [[nodiscard]] std::string restore_bytes() const;

  /// Takes each event from the terminal, and returns what to send in reply, which is mostly
  /// nothing.
  std::string learn(const input::Event& event);

  /// Returns what to send so that the terminal reports that much.
  std::string report(Reporting wanted);

  void set_tmux_clients(const std::optional<TmuxClients>& clients);

  [[nodiscard]] TerminalStyle style(GlyphChoice choice) const {
    return {look(choice), palette(), separation()};
  }
  [[nodiscard]] render::Look look(GlyphChoice choice) const;
  [[nodiscard]] const TerminalIdentity& identity() const { return identity_; }

  /// The finest glyphs that can be sent, whether or not the terminal has them.
  [[nodiscard]] render::Glyphs finest_possible() const;

  /// What a choice of glyphs is remembered under; empty until the terminal has answered.
  [[nodiscard]] const std::string& kind() const { return kind_; }
  [[nodiscard]] Palette palette() const;
  [[nodiscard]] Separation separation() const;
  [[nodiscard]] bool takes_utf8() const { return !tmux_clients_ || tmux_clients_->take_utf8; }
  [[nodiscard]] int colours() const { return colours_; }

  [[nodiscard]] bool has_key_releases() const;

  /// Whether a program on this machine answers in the terminal's place, and so hides the link.
  [[nodiscard]] bool is_multiplexed() const;

  /// Whether blocks may show wrongly in a way that no probe can find. The terminal beyond a
  /// multiplexer may draw them in any width, and xterm draws boxes with a Latin-1 bitmap font.
  [[nodiscard]] bool may_garble_blocks() const { return is_multiplexed() || is_xterm(); }
  /// Whether it skips sequences that it does not know, as xterm does.
  [[nodiscard]] bool is_modern() const { return modern_; }

  /// How many cells a half block took, once the terminal has said.
  [[nodiscard]] std::optional<int> block_width() const { return block_width_; }

  /// The answers to CSI c that have yet to come. One follows all other questions, and each report
  /// that is turned off.
  [[nodiscard]] int answers_owed() const { return answers_owed_; }

  /// Whether it may yet send something that is not typed, such as the release of a key or a button.
  [[nodiscard]] bool is_reporting() const;

private:
  std::string on_report(const input::Report& report);
  std::string_view ask_last();
  void identify();
  [[nodiscard]] bool is_xterm() const { return identity_.name.starts_with("XTerm("); }

  bool dec_;
  bool modern_;
  bool multiplexed_;
  bool colour_;
  int colours_;
  int possible_colours_;
  std::string term_;

  TerminalIdentity identity_;

  std::string kind_;
  std::optional<TmuxClients> tmux_clients_;
  render::Glyphs finest_measurable_;
  render::Glyphs finest_drawn_ = render::Glyphs::Half;
  bool dark_background_ = false;
  bool knows_keyboard_protocol_ = false;
  std::optional<unsigned> keyboard_flags_;
  bool asked_block_width_ = false;
  std::optional<int> block_width_;
  int answers_owed_ = 0;

  Reporting reporting_ = Reporting::Clicks;
  bool keys_pushed_ = false;
  std::optional<input::KeyCode> last_key_down_;
  bool button_down_ = false;
};

} // namespace invaders::display
