#pragma once

#include "invaders/game/pool.hpp"
#include "invaders/game/time.hpp"

#include <cstddef>
#include <deque>
#include <optional>

namespace invaders::app {

/// Models the way to the terminal from its answers to probes (CSI 5 n), so that frames never queue.
/// Until a first answer comes it holds nothing back.
class Link {
public:
  /// The first moment to send another frame; none while an answer must come first. A frame that
  /// answers a key need not wait as long.
  [[nodiscard]] std::optional<Instant> open_at(Instant now, bool answers_key) const;

  /// The bytes that a frame may have now.
  [[nodiscard]] std::size_t budget(Instant now) const;

  /// Whether to send a probe alone instead of a frame, to measure the round trip on an empty link.
  [[nodiscard]] bool wants_lone_probe(Instant now) const;

  /// Counts a write, and returns whether it is to end with a probe. An empty one always is.
  bool send(std::size_t bytes, Instant now);

  void on_answer(Instant now);

  /// When the next answer should come, if one is owed.
  [[nodiscard]] std::optional<Instant> answer_expected_at() const;

  /// Gives up on the answers that are owed, and stops pacing until a new one comes.
  void forget();

  [[nodiscard]] bool answers() const { return answers_; }
  [[nodiscard]] Duration round_trip() const { return round_trip_; }

  /// How long `bytes` take to pass the narrowest point.
  [[nodiscard]] Duration time_for(std::size_t bytes) const;

private:
  struct Probe {
    Instant sent_at;
    std::size_t bytes = 0;       ///< Since the probe before.
    std::size_t frame_bytes = 0; ///< In the write that it ends.
    bool on_empty_link = false;
  };

  /// How long some bytes took: no longer than since the answer before, nor than the answer's delay
  /// beyond the round trip.
  struct Sample {
    std::size_t bytes = 0;
    Duration spacing{};
    Duration delay{};
    Duration round_trip{};
  };

  [[nodiscard]] Instant through_at(const Probe& probe, Instant previous_through_at) const;
  [[nodiscard]] Duration time_of(const Sample& sample) const;
  [[nodiscard]] bool needs_emptying(Instant now) const;
  void learn_round_trip(const Probe& probe, Duration delay);
  void learn_rate(const Sample& sample);

  std::deque<Probe> probes_;
  game::Pool<Sample, 16> samples_;
  Sample run_; ///< Of small frames that have followed each other without a gap.
  bool answers_ = false;
  bool rate_tested_ = false;
  Duration round_trip_{};
  Duration last_empty_delay_{};
  double seconds_per_byte_ = 0;
  std::size_t unprobed_bytes_ = 0;
  Instant empty_at_; ///< When all that has been sent should have passed the narrowest point.
  Instant last_probe_at_;
  Instant last_empty_probe_at_;
  Instant last_answer_at_;
};

} // namespace invaders::app
