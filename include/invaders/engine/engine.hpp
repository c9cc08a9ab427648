#pragma once

#include "invaders/display/display.hpp"
#include "invaders/display/stall_detector.hpp"
#include "invaders/screens/stack.hpp"

namespace invaders::engine {

/// The half of the main loop that needs no system: bytes, storage replies and time go in; frames,
/// sounds and storage requests come out. It decides when the game moves and when a frame is sent.
class Engine {
public:
  static constexpr std::chrono::minutes kiosk_idle_limit{5};

  Engine(options::Options options, std::uint64_t entropy, display::Device& device,
         const display::TerminalClaims& claims, sound::Channel& channel, live::Network& network,
         Instant now);

  /// Call it after the scores and saved games have been loaded.
  void begin(std::optional<store::Replay> replay, Instant now);

  /// Moves the game on to `now`, and sends a frame if one is due and the link has room.
  void run(Instant now);

  /// When to call `receive` and `run` again, if nothing comes before.
  [[nodiscard]] Deadline wake_at(Instant now) const;

  /// Never returns Redraw, which it carries out itself.
  screens::Request receive(std::string_view bytes, Instant now);

  /// Whether the last `receive` took only a held key's repeats, so that nothing is due sooner
  /// than before.
  [[nodiscard]] bool took_only_repeats() const { return took_only_repeats_; }

  /// Takes the terminal's size anew, and draws everything again.
  void redraw(Instant now);

  /// When a kiosk's visitor is to be dropped, unless they press something first.
  [[nodiscard]] Deadline drop_at() const;

  screens::Context context;
  screens::Stack screens;
  display::Display display;
  screens::Silence silence = screens::Silence::None;

private:
  void advance(Instant now);
  [[nodiscard]] bool steers(const input::Event& event) const;
  void recall_glyphs();
  bool is_at_break();
  void update_display(Instant now);
  [[nodiscard]] Deadline frame_at(Instant now) const;

  display::GlyphChoice start_glyphs_;
  int level_ = 0;
  bool took_only_repeats_ = false;
  display::StallDetector stalls_;
  std::vector<input::Event> events_;
  Instant last_frame_at_;
};

} // namespace invaders::engine
