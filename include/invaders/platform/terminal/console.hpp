#pragma once

#include "invaders/options/options.hpp"
#include "invaders/platform/terminal/curses.hpp"
#include "invaders/platform/terminal/terminal.hpp"
#include "invaders/platform/terminal/tmux.hpp"

namespace invaders::platform {

/// The terminal on standard input and output, with ncurses to draw for it.
class Console final : public display::Device {
public:
  /// Throws if a game cannot be played here. In the background it waits for the terminal; call it
  /// before handling any signal, so that the waiting job can be killed.
  static void prepare();

  /// Throws if terminfo has no entry fit to draw with.
  explicit Console(options::ColourSetting colour);

  /// Around a suspension. `enter` also puts things right after a stop that came unannounced.
  void leave();
  void enter(Instant now);

  [[nodiscard]] display::TerminalClaims claims() const;

  [[nodiscard]] bool is_over_ssh() const;

  [[nodiscard]] render::GridSize size() const override { return Terminal::size(); }
  void clear(render::GridSize size, display::TerminalStyle style, std::string& out) override;
  void set_palette(display::Palette palette) override;
  void draw(const display::Canvas& canvas, std::span<const render::Run> runs,
            std::string& out) override;
  void send(std::string_view bytes, Instant now) override { terminal.send(bytes, now); }
  [[nodiscard]] std::optional<Instant> blocked_since() const override {
    return terminal.blocked_since();
  }
  void set_restore_bytes(std::string_view bytes) override;
  void set_expected(const display::ExpectedInput& expected) override {
    Terminal::set_expected(expected);
  }

  const Terminfo terminfo;
  Tmux tmux;
  Terminal terminal;

private:
  Curses curses_;
  options::ColourSetting colour_;
  std::string restore_bytes_; ///< Empty while the shell has the terminal.
};

} // namespace invaders::platform
