#pragma once

#include "invaders/display/device.hpp"
#include "invaders/display/link.hpp"
#include "invaders/display/update_scheduler.hpp"
#include "invaders/input/parser.hpp"

namespace invaders::display {

/// What the screens ask of a display.
struct Needs {
  Reporting reporting = Reporting::Clicks;
  GlyphChoice glyphs{};
  bool running = false; ///< A game is in motion.
  bool at_break = true; ///< The glyphs may change without disturbing play.
};

/// Input from a terminal and output to it. Scenes go out at the pace that the link
/// allows.
class Display {
public:
  Display(Device& device, const TerminalClaims& claims, GlyphChoice glyphs)
      : device_{device}, facts_{claims}, choice_{glyphs} {}

  /// At the start, and after each suspension.
  void set_up(Instant now);

  /// Takes the terminal's size anew, and starts the next frame from an empty screen.
  void invalidate();

  /// Appends the events that `bytes` complete. Call it with none at `input_deadline`.
  void receive(std::string_view bytes, Instant now, std::vector<input::Event>& events);
  [[nodiscard]] Deadline input_deadline() const { return parser_.deadline(); }

  /// Call it before each frame.
  void set_needs(const Needs& needs, Instant now);

  /// Until when the terminal's first answers are worth waiting for; none once they have come or are
  /// late. They may change the glyphs.
  [[nodiscard]] Deadline undecided_until() const { return undecided_until_; }

  /// When a frame may be sent; none until the terminal answers or takes more.
  [[nodiscard]] Deadline open_at(Instant now, bool answers_key) const;

  /// Sends as much of the scene as the link has room for.
  void present(const render::Scene& scene, Instant now);

  /// Sends all of it, although the link is silent, to be seen when it comes back.
  void present_whole(const render::Scene& scene, Instant now) { draw(scene, Link::unlimited, now); }

  void send_lone_probe(Instant now);

  /// Whether the terminal lacks some of the last scene.
  [[nodiscard]] bool is_behind() const { return drawn_style_ != style() || scheduler_.behind(); }

  /// Since when the terminal has owed an answer or refused output; may lie in the future.
  [[nodiscard]] std::optional<Instant> silent_from() const;

  /// Stops waiting for answers that seem lost.
  void forget_answers(Instant now);

  [[nodiscard]] TerminalStyle style() const;
  [[nodiscard]] render::GridSize size() const { return size_; }
  [[nodiscard]] TerminalFacts& facts() { return facts_; }
  [[nodiscard]] const Link& link() const { return link_; }

private:
  void on_event(const input::Event& event, Instant now);
  [[nodiscard]] bool link_carries(std::size_t bytes_per_second, bool did_before) const;
  void restyle();
  void draw(const render::Scene& scene, std::size_t budget_bytes, Instant now);
  void send(std::string& bytes, Instant now);
  void send_modes(const std::string& bytes, Instant now);
  void expect_answers();

  Device& device_;
  TerminalFacts facts_;
  input::Parser parser_;
  Link link_;
  Canvas canvas_;
  UpdateScheduler scheduler_;
  render::GridSize size_;
  std::string frame_;
  std::optional<TerminalStyle> drawn_style_; ///< None while the screen needs clearing.
  Instant set_up_at_;
  GlyphChoice choice_;
  Deadline undecided_until_;
  bool link_takes_mosaics_ = false;
  bool link_takes_decoration_ = true;
  bool has_answered_ = false;
};

} // namespace invaders::display
