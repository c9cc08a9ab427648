#pragma once

#include "invaders/display/link_gauge.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>

namespace invaders::display {

/// Paces frames by the terminal's answers to probes (CSI 5 n), so that they never queue. Until a
/// first answer comes it holds nothing back.
class Link {
public:
  static constexpr std::size_t unlimited = std::size_t{1} << 30U;

  /// The first moment to send another frame; none while an answer must come first. A frame that
  /// answers a key need not wait as long.
  [[nodiscard]] Deadline open_at(Instant now, bool answers_key) const;

  [[nodiscard]] std::size_t budget(Instant now) const;

  /// For a picture that has fallen behind. Every frame redraws the ship and the bombs, so larger
  /// frames leave more bytes for the rest.
  [[nodiscard]] std::size_t large_budget(Instant now) const {
    return budget(now) * (gauge_.seems_shared() ? 2 : 3);
  }

  /// Whether to send a probe alone instead of a frame, to measure the round trip on an empty link.
  [[nodiscard]] bool wants_lone_probe(Instant now) const;

  /// Counts a write, and returns whether it is to end with a probe. An empty one always is.
  bool send(std::size_t bytes, Instant now);

  /// Returns whether a probe is to be sent alone at once.
  [[nodiscard]] bool on_answer(Instant now);

  /// A key shows that the link is alive, so the next probe can wait.
  void on_key(Instant now) { last_key_at_ = now; }

  /// Whether a game is running. Menus do without probes that only watch the link, so that none is
  /// on its way when the player quits and types on.
  void set_watching(bool watching) { watching_ = watching; }

  [[nodiscard]] int answers_owed() const { return static_cast<int>(probes_.size()); }

  /// When the next answer should come, if one is owed.
  [[nodiscard]] Deadline answer_expected_at() const;

  /// Gives up on the answers that are owed, and stops pacing until a new one comes.
  void forget();

  [[nodiscard]] bool answers() const { return stage_ != Stage::Unheard; }
  /// Whether the gauge has a first measure of the rate.
  [[nodiscard]] bool is_paced() const { return stage_ == Stage::Paced; }
  [[nodiscard]] const LinkGauge& gauge() const { return gauge_; }

private:
  enum class Stage : std::uint8_t {
    Unheard,
    /// The first probe may have shared a packet with the first frame. So the link is emptied,
    /// and a lone probe then tells the round trip from the time that the frame took.
    Draining,
    Paced,
  };

  struct Probe {
    Instant sent_at;
    std::size_t bytes = 0;       ///< Since the probe before.
    std::size_t frame_bytes = 0; ///< In the write that it ends.
    bool on_empty_link = false;
    Instant foreseen_through_at;
    Duration quiet{}; ///< How long the link had been empty.
  };

  [[nodiscard]] Instant through_at(const Probe& probe, Instant previous_through_at) const;
  [[nodiscard]] Instant quiet_at() const;
  [[nodiscard]] bool needs_emptying(Instant now) const;
  [[nodiscard]] bool is_worth_a_probe(std::size_t bytes, Instant now) const;
  void calibrate(const Probe& probe, Duration delay);
  void measure(const Probe& probe, Instant now);

  Stage stage_ = Stage::Unheard;
  bool watching_ = true;
  LinkGauge gauge_;
  std::deque<Probe> probes_;
  std::size_t unprobed_bytes_ = 0;
  std::size_t first_frame_bytes_ = 0;
  Duration first_frame_delay_{};
  Instant empty_at_; ///< When all that has been sent should have passed the narrowest point.
  Instant last_probe_at_;
  Instant last_empty_probe_at_;
  Instant last_answer_at_;
  Instant last_key_at_;
};

} // namespace invaders::display
