#include "invaders/display/link_gauge.hpp"

#include <algorithm>
#include <utility>

namespace invaders::display {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

/// Shorter times may be jitter.
constexpr Duration significant_time = 25ms;
/// Answers closer than this were held up together on the way back, and say nothing of the rate.
constexpr Duration least_spacing = 1ms;
/// A write that takes three times as long as expected, and this much more, resets the rate.
constexpr Duration collapse_margin = 120ms;
/// The share that is counted on falls at once with a late answer, and recovers slowly.
constexpr double least_share = 0.3;
constexpr double share_recovery = 1.005;
constexpr double first_share_recovery = 1.02;
constexpr Seconds halving_lateness = 200ms;

constexpr std::size_t burst_bytes = 600;

constexpr double unlimited_bytes_per_second = 1e9;

} // namespace

void LinkGauge::set_round_trip(Duration delay) {
  round_trip_ = last_empty_delay_ = delay;
}

void LinkGauge::bound_round_trip(Duration delay) {
  round_trip_ = std::min(round_trip_, delay);
}

bool LinkGauge::time_empty_link(Duration delay, Duration quiet) {
  // A longer round trip would make the link seem faster. So one late answer is not trusted, nor one
  // that may have waited behind others' traffic, which piles up during each burst of ours.
  const Duration to_drain = std::min(2 * (delay - round_trip_), time_alone_for(burst_bytes));
  const Duration trusted = quiet >= to_drain ? delay : Duration{};
  round_trip_ = std::max(round_trip_, std::min(trusted, std::exchange(last_empty_delay_, trusted)));
  const bool is_as_expected = delay - round_trip_ <= significant_time;
  quiet_wanted_ = is_as_expected ? Duration{} : to_drain;
  return is_as_expected;
}

void LinkGauge::time_write(std::size_t bytes, Duration time) {
  run_ = {};
  learn_rate({bytes, time});
}

void LinkGauge::time_queued(std::size_t bytes, Duration spacing) {
  if (spacing >= least_spacing) run_.bytes += bytes;
  if (run_.bytes > 0) run_.time += spacing;
  if (run_.bytes >= 3 * small_write) learn_rate(std::exchange(run_, {}));
}

void LinkGauge::time_forecast(Duration lateness) {
  const double excess = Seconds{lateness - significant_time} / halving_lateness;
  was_ever_late_ = was_ever_late_ || excess > 0;
  const double recovery = was_ever_late_ ? share_recovery : first_share_recovery;
  own_share_ = std::clamp(own_share_ * (excess > 0 ? std::max(0.5, 1 - excess / 2) : recovery),
                          least_share, 1.0);
}

void LinkGauge::learn_rate(Sample sample) {
  const bool significant = std::max(sample.time, time_alone_for(sample.bytes)) >= significant_time;
  if (sample.bytes < (significant ? small_write : large_write)) return;
  // A drop in the rate is taken at once, and a rise gradually.
  if (sample.time > 3 * time_alone_for(sample.bytes) + collapse_margin) samples_.clear();
  if (samples_.full()) samples_.remove(samples_[0]);
  samples_.add(sample);

  // Least squares, which trusts large writes most, with older samples fading.
  double time_by_bytes = 0;
  double bytes_squared = 0;
  for (const Sample& each : samples_) {
    constexpr double fading = 0.75;
    const auto bytes = static_cast<double>(each.bytes);
    time_by_bytes = time_by_bytes * fading + Seconds{each.time}.count() * bytes;
    bytes_squared = bytes_squared * fading + bytes * bytes;
  }
  seconds_per_byte_ =
      std::clamp(time_by_bytes / bytes_squared, 0.0, Seconds{longest_time_per_byte}.count());
}

Duration LinkGauge::time_alone_for(std::size_t bytes) const {
  return std::chrono::duration_cast<Duration>(
      Seconds{static_cast<double>(bytes) * seconds_per_byte_});
}

Duration LinkGauge::time_for(std::size_t bytes) const {
  return std::chrono::duration_cast<Duration>(time_alone_for(bytes) / own_share_);
}

std::optional<std::size_t> LinkGauge::bytes_in(Duration time) const {
  if (seconds_per_byte_ < 1 / unlimited_bytes_per_second) return std::nullopt;
  return static_cast<std::size_t>(Seconds{time}.count() * own_share_ / seconds_per_byte_);
}

} // namespace invaders::display
