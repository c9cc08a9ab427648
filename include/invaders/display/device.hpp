#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/base/time.hpp"
#include "invaders/display/canvas.hpp"
#include "invaders/display/terminal_facts.hpp"

namespace invaders::display {

/// What the terminal has yet to send, and must not reach the shell. What the user
/// types meanwhile is lost with it, so an exit waits for no more than this.
struct ExpectedInput {
  int statuses = 0;   ///< Answers to CSI 5 n.
  int attributes = 0; ///< Answers to CSI c.
  /// Something else may come. The answer to one more CSI c then marks the end.
  bool unknown = false;
  Duration timeout{};
  Instant not_after = Instant::max();
};

/// The system's side of a display: ncurses and the terminal.
class Device : NonMovable {
public:
  virtual ~Device() = default;

  [[nodiscard]] virtual render::GridSize size() const = 0;

  /// Each appends to `out` the bytes that do it.
  virtual void clear(render::GridSize size, TerminalStyle style, std::string& out) = 0;
  virtual void draw(const Canvas& canvas, std::span<const render::Run> runs, std::string& out) = 0;

  /// For the cells that are drawn from now on.
  virtual void set_palette(Palette palette) = 0;

  virtual void send(std::string_view bytes, Instant now) = 0;

  /// Since when the terminal has taken none of what is waiting for it.
  [[nodiscard]] virtual std::optional<Instant> blocked_since() const = 0;

  /// What an exit must send and wait for. It is told ahead, because the exit may be a crash.
  virtual void set_restore_bytes(std::string_view bytes) = 0;
  virtual void set_expected(const ExpectedInput& expected) = 0;
};

} // namespace invaders::display
