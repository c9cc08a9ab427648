#pragma once

#include "invaders/app/options.hpp"
#include "invaders/input/event.hpp"
#include "invaders/input/tmux_clients.hpp"
#include "invaders/render/colour_thrift.hpp"
#include "invaders/render/palette.hpp"

#include <optional>
#include <string>

namespace invaders::app {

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
  bool no_color = false;    ///< NO_COLOR is set.
};

/// How to draw for a terminal. The screen must be cleared when it changes.
struct TerminalStyle {
  render::Look look;
  render::Palette palette;
  render::Separation separation = render::Separation::None;

  friend bool operator==(TerminalStyle, TerminalStyle) = default;
};

/// What is known of a terminal, from its name and then from its answers, and so what to send it.
class TerminalFacts {
public:
  TerminalFacts(const TerminalClaims& claims, ColourWish colour);

  /// Asks the questions, and starts the reports of clicks. Clear the screen after it.
  std::string greeting(bool wants_ascii);

  /// Turns off every report.
  [[nodiscard]] std::string farewell() const;

  /// Takes each event from the terminal, and returns what to send in reply, which is mostly
  /// nothing.
  std::string learn(const input::Event& event);

  /// Returns what to send so that the terminal reports that much.
  std::string report(Reporting wanted);

  void set_tmux_clients(const std::optional<input::TmuxClients>& clients) {
    tmux_clients_ = clients;
  }

  [[nodiscard]] TerminalStyle style(bool wants_ascii) const {
    return {look(wants_ascii), palette(), separation()};
  }
  [[nodiscard]] render::Look look(bool wants_ascii) const;
  [[nodiscard]] render::Palette palette() const;
  [[nodiscard]] render::Separation separation() const;
  [[nodiscard]] int colours() const { return colours_; }

  /// The flags of the kitty keyboard protocol that it granted, if it knows the protocol.
  [[nodiscard]] std::optional<unsigned> keyboard_flags() const { return keyboard_flags_; }
  [[nodiscard]] bool has_key_releases() const;

  /// Whether it skips sequences that it does not know, as xterm does.
  [[nodiscard]] bool is_modern() const { return modern_; }

  /// Whether it may send XOFF, which its description counts on in place of padding.
  [[nodiscard]] bool needs_flow_control() const { return dec_; }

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

  bool dec_;
  bool modern_;
  bool colour_;
  int colours_;
  int possible_colours_;
  std::string name_; ///< By its own answer.
  std::optional<input::TmuxClients> tmux_clients_;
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

} // namespace invaders::app
