#pragma once

#include "invaders/app/link.hpp"
#include "invaders/app/terminal_facts.hpp"
#include "invaders/input/parser.hpp"
#include "invaders/platform/curses.hpp"
#include "invaders/platform/terminal.hpp"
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

  /// When a frame may be sent; none until the terminal answers or takes more.
  [[nodiscard]] std::optional<Instant> open_at(Instant now, bool answers_key) const;

  void send_lone_probe(Instant now);

  /// Sends as much of the scene as the link has room for.
  void present(const render::Scene& scene, Instant now);

  /// Sends all of it, although the link is silent, to be seen when it comes back.
  void present_whole(const render::Scene& scene, Instant now);

  /// Whether the terminal lacks some of the last scene.
  [[nodiscard]] bool is_behind() const { return needs_clearing_ || mirror_.behind(); }

  /// Since when the terminal has owed an answer or refused output; may lie in the future.
  [[nodiscard]] std::optional<Instant> silent_from() const;

  /// Stops waiting for answers that seem lost.
  void forget_answers(Instant now);

  [[nodiscard]] std::optional<Instant> input_deadline() const { return parser_.deadline(); }
  [[nodiscard]] platform::Watch output_watch() const { return terminal_.output_watch(); }
  void flush(Instant now) { terminal_.flush(now); }

  [[nodiscard]] render::GridSize size() const { return size_; }
  [[nodiscard]] const TerminalFacts& facts() const { return facts_; }
  [[nodiscard]] const platform::Curses& curses() const { return curses_; }
  [[nodiscard]] const Link& link() const { return link_; }

private:
  void on_report(const input::Report& report, Instant now);
  void draw(const render::Scene& scene, std::size_t budget_bytes, Instant now);
  void send(std::string& bytes, Instant now);

  void prepare_farewell(Instant now);
  [[nodiscard]] std::string farewell() const;
  [[nodiscard]] platform::Sky sky() const;

  platform::Curses curses_;
  TerminalFacts facts_;
  platform::Terminal terminal_;
  input::Parser parser_;
  Link link_;
  render::Canvas canvas_;
  render::Mirror mirror_;
  render::GridSize size_;
  std::string frame_;
  Instant entered_at_;
  bool entered_ = false;
  bool needs_clearing_ = true;
};

/// The value of TERM. Throws if there is no terminal, or none that could show a game.
std::string require_terminal();

} // namespace invaders::app
