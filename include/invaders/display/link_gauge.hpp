#pragma once

#include "invaders/base/pool.hpp"
#include "invaders/base/time.hpp"

#include <cstddef>
#include <optional>

namespace invaders::display {

/// Estimates a link's round trip and rate from how long its answers take.
class LinkGauge {
public:
  /// A write shorter than this is too small to measure the rate by.
  static constexpr std::size_t small_write = 64;
  static constexpr std::size_t large_write = 512;
  /// A lower bound on the rate, so that one stall cannot shrink frames to nothing.
  static constexpr Duration longest_time_per_byte = std::chrono::milliseconds{1};

  /// Sets the round trip from a delay that holds no queueing.
  void set_round_trip(Duration delay);

  /// Call it for every answer: the round trip is no longer than the answer's delay.
  void bound_round_trip(Duration delay);

  /// For a probe that should have had the link to itself. Nothing of ours had been on it for
  /// `quiet`. Returns false if it was so slow that another must confirm it.
  bool time_empty_link(Duration delay, Duration quiet);

  /// How much longer the link should be left empty before the next such probe.
  [[nodiscard]] Duration quiet_wanted() const { return quiet_wanted_; }

  /// Bytes that were alone on the link took `time`.
  void time_write(std::size_t bytes, Duration time);

  /// Bytes that queued behind others came through `spacing` after them.
  void time_queued(std::size_t bytes, Duration spacing);

  /// Bytes came through this much later than was foreseen when they were sent. Other traffic, such
  /// as the chaff of OpenSSH, takes a share of the link that no single write shows.
  void time_forecast(Duration lateness);

  [[nodiscard]] Duration round_trip() const { return round_trip_; }

  [[nodiscard]] bool seems_shared() const { return own_share_ < 0.95; }

  /// How long `bytes` would take to pass the narrowest point with no other traffic.
  [[nodiscard]] Duration time_alone_for(std::size_t bytes) const;

  /// How long to allow for them.
  [[nodiscard]] Duration time_for(std::size_t bytes) const;

  /// How many pass in `time`; none if there seems to be no limit.
  [[nodiscard]] std::optional<std::size_t> bytes_in(Duration time) const;

private:
  struct Sample {
    std::size_t bytes = 0;
    Duration time{};
  };

  void learn_rate(Sample sample);

  Pool<Sample, 16> samples_;
  Sample run_; ///< Of small frames that have followed each other without a gap.
  Duration round_trip_{};
  Duration last_empty_delay_{};
  Duration quiet_wanted_{};
  double seconds_per_byte_ = 0;
  bool was_ever_late_ = false;
  /// The game's share of the link. It starts low, because the first answers take a round trip.
  double own_share_ = 0.65;
};

} // namespace invaders::display
