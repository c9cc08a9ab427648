#pragma once

#include "invaders/app/link.hpp"
#include "invaders/app/terminal_facts.hpp"
#include "invaders/input/parser.hpp"
#include "invaders/platform/curses.hpp"
#include "invaders/platform/terminal.hpp"
#include "invaders/platform/tmux.hpp"
#include "invaders/render/mirror.hpp"

namespace invaders::app {

/// The player's terminal as the loop sees it: events come in, and scenes go out at the pace that
/// the link allows.
class Console {
public:
  /// Throws if there is no terminal fit to play on.
  explicit Console(const Options& options);

  /// Around a suspension. `enter` also puts things right after a stop that came unannounced.
  void leave();
  void enter(Instant now);

  /// Takes the terminal's size anew, and starts the next frame from an empty screen.
  void start_afresh();

  /// Reads, if `readable`, and appends the player's events. Returns false after a hang-up.
  bool receive(bool readable, Instant now, std::vector<input::Event>& events);

  /// Call it before each frame. `running` is whether a game is in motion.
  void set_needs(Reporting reporting, bool running, bool wants_ascii, Instant now);

  /// When a frame may be sent; none until the terminal answers or takes more.
  [[nodiscard]] std::optional<Instant> open_at(Instant now, bool answers_key) const;

  void send_lone_probe(Instant now);

  /// Sends as much of the scene as the link has room for.
  void present(const render::Scene& scene, Instant now);

  /// Sends all of it, although the link is silent, to be seen when it comes back.
  void present_whole(const render::Scene& scene, Instant now);

  /// Whether the terminal lacks some of the last scene.
  [[nodiscard]] bool is_behind() const { return drawn_style_ != style() || mirror_.behind(); }

  /// Since when the terminal has owed an answer or refused output; may lie in the future.
  [[nodiscard]] std::optional<Instant> silent_from() const;

  /// Stops waiting for answers that seem lost.
  void forget_answers(Instant now);

  [[nodiscard]] std::optional<Instant> input_deadline() const { return parser_.deadline(); }
  [[nodiscard]] platform::Watch input_watch() const { return terminal_.input_watch(); }
  [[nodiscard]] platform::Watch output_watch() const { return terminal_.output_watch(); }
  void flush(Instant now) { terminal_.flush(now); }

  [[nodiscard]] TerminalStyle style() const { return facts_.style(wants_ascii_); }
  [[nodiscard]] render::GridSize size() const { return size_; }
  [[nodiscard]] const TerminalFacts& facts() const { return facts_; }
  [[nodiscard]] const platform::Description& description() const { return description_; }
  [[nodiscard]] const platform::Tmux& tmux() const { return tmux_; }
  void read_tmux();

  [[nodiscard]] bool awaits_answers() const {
    return !link_.answers() || facts_.answers_owed() > 0;
  }

  /// Whether a program on this machine answers in the terminal's place, and so hides the link.
  [[nodiscard]] bool is_multiplexed() const;

  /// Whether the player is at another machine.
  [[nodiscard]] bool is_over_ssh() const;
  [[nodiscard]] const Link& link() const { return link_; }

private:
  void on_event(const input::Event& event, Instant now);
  void draw(const render::Scene& scene, std::size_t budget_bytes, Instant now);
  void send(std::string& bytes, Instant now);

  void send_modes(const std::string& bytes, Instant now);
  void expect_answers();
  [[nodiscard]] std::string farewell() const;

  platform::Description description_;
  platform::Curses curses_;
  platform::Tmux tmux_;
  TerminalFacts facts_;
  platform::Terminal terminal_;
  input::Parser parser_;
  Link link_;
  render::Canvas canvas_;
  render::Mirror mirror_;
  render::GridSize size_;
  std::string frame_;
  std::optional<TerminalStyle> drawn_style_; ///< None while the screen needs clearing.
  Instant entered_at_;
  bool wants_ascii_;
  bool has_answered_ = false;
  bool entered_ = false;
};

/// Throws if a game cannot be played here. In the background it waits for the terminal; call it
/// before handling any signal, so that the waiting job can be killed.
void prepare_for_terminal();

/// The value of TERM. Throws if there is no terminal, or none that could show a game.
std::string require_terminal();

} // namespace invaders::app
