#pragma once

#include "invaders/app/options.hpp"
#include "invaders/input/event.hpp"
#include "invaders/render/cell.hpp"

#include <optional>
#include <string>

namespace invaders::app {

/// What is known of a terminal, from its name and then from its answers, and so what to send it.
class TerminalFacts {
public:
  /// `colours` is the number that its description declares; `no_color` is NO_COLOR.
  TerminalFacts(std::string_view name, int colours, bool no_color, const Options& options);

  /// Turns on the mouse and the like, and asks the questions. Clear the screen after it.
  std::string greeting();

  /// Undoes all that `greeting` and `learn` have turned on.
  [[nodiscard]] std::string farewell() const;

  /// Returns what to send in reply, which is mostly nothing.
  std::string_view learn(const input::Report& report);

  [[nodiscard]] render::Look look() const;
  [[nodiscard]] bool has_dark_background() const { return dark_background_; }
  [[nodiscard]] bool has_keyboard_protocol() const { return keyboard_protocol_; }

  /// Whether it skips sequences that it does not know, as xterm does.
  [[nodiscard]] bool is_modern() const { return modern_; }

  /// Whether it may send XOFF, which its description counts on in place of padding.
  [[nodiscard]] bool needs_flow_control() const { return dec_; }

  /// How many cells a half block took, once the terminal has said.
  [[nodiscard]] std::optional<int> block_width() const { return block_width_; }

  /// The answers to CSI c that have yet to come.
  [[nodiscard]] int answers_owed() const { return answers_owed_; }

private:
  std::string_view push_keys_;
  bool dec_;
  bool modern_;
  bool ascii_;
  bool colour_;
  bool dark_background_ = false;
  bool keyboard_protocol_ = false;
  bool asked_block_width_ = false;
  std::optional<int> block_width_;
  int answers_owed_ = 0;
};

} // namespace invaders::app
