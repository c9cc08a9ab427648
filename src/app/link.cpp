#include "invaders/app/link.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

/// A frame starts when less than the first is waiting, and fills the link up to the second.
constexpr Duration low_water = 20ms;
constexpr Duration high_water = 60ms;

/// An answer this late stops the frames: the link has slowed or stalled.
constexpr Duration lateness_that_stops = 120ms;

/// A probe costs a wake-up, so on a fast link not every frame has one.
constexpr Duration probe_interval = 100ms;
constexpr Duration transfer_worth_a_probe = 5ms;

/// Shorter writes, and shorter times, say more about jitter than about the rate.
constexpr std::size_t small_write = 64;
constexpr std::size_t large_write = 512;
constexpr Duration telling_time = 25ms;

/// Answers closer than this were held up together on the way back, and say nothing of the rate.
constexpr Duration least_spacing = 1ms;

/// A full link hides a change of round trip, so it is let run empty this often.
constexpr Duration emptying_interval = 2s;
constexpr Duration emptying_margin = 10ms;

/// Keeps the next frame out of a lone probe's packet, where it would lengthen the round trip.
constexpr Duration lone_probe_clearance = 4ms;

/// One hiccup must not shrink the budget to nothing.
constexpr double least_bytes_per_second = 1000;

} // namespace

Duration Link::time_for(std::size_t bytes) const {
  return std::chrono::duration_cast<Duration>(
      Seconds{static_cast<double>(bytes) * seconds_per_byte_});
}

bool Link::needs_emptying(Instant now) const {
  return answers_ && now - last_empty_probe_at_ > emptying_interval;
}

bool Link::wants_lone_probe(Instant now) const {
  return needs_emptying(now) && now >= empty_at_ + emptying_margin;
}

std::optional<Instant> Link::open_at(Instant now, bool answers_key) const {
  if (!answers_) return now;
  if (const std::optional<Instant> expected = answer_expected_at()) {
    if (!rate_tested_ || now - *expected > lateness_that_stops) return std::nullopt;
  }
  if (answers_key) return empty_at_ - high_water * 3 / 2;
  if (needs_emptying(now)) return empty_at_ + emptying_margin;
  return std::max(empty_at_ - low_water, last_empty_probe_at_ + lone_probe_clearance);
}

std::size_t Link::budget(Instant now) const {
  constexpr std::size_t unlimited = std::numeric_limits<std::uint32_t>::max();
  if (!answers_ || time_for(unlimited) <= high_water) return unlimited;
  const Duration room = std::clamp(high_water - (empty_at_ - now), Duration{}, high_water);
  return static_cast<std::size_t>(Seconds{room}.count() / seconds_per_byte_);
}

bool Link::send(std::size_t bytes, Instant now) {
  const bool on_empty_link = bytes < small_write && now >= empty_at_ + emptying_margin;
  empty_at_ = std::max(empty_at_, now) + time_for(bytes);
  unprobed_bytes_ += bytes;

  // A silent terminal is asked twice, before and after the first frame, and then left in peace.
  const bool probe = answers_ ? bytes == 0 || now - last_probe_at_ >= probe_interval ||
                                    bytes >= large_write ||
                                    time_for(unprobed_bytes_) >= transfer_worth_a_probe
                              : probes_.size() < 2;
  if (!probe) return false;
  probes_.push_back({now, unprobed_bytes_, bytes, on_empty_link});
  unprobed_bytes_ = 0;
  last_probe_at_ = now;
  if (on_empty_link || !answers_) last_empty_probe_at_ = now;
  return true;
}

Instant Link::through_at(const Probe& probe, Instant previous_through_at) const {
  return std::max(previous_through_at + time_for(probe.bytes),
                  probe.sent_at + time_for(probe.frame_bytes));
}

void Link::learn_round_trip(const Probe& probe, Duration delay) {
  if (!answers_ || delay < round_trip_) round_trip_ = delay;
  if (!probe.on_empty_link) return;
  // One late answer is a hiccup, and believing it would make the link seem fast. A longer round
  // trip takes a second opinion, which is asked for at once.
  const Duration measured = delay - time_for(probe.frame_bytes);
  round_trip_ = std::max(round_trip_, std::min(measured, last_empty_delay_));
  last_empty_delay_ = measured;
  if (measured - round_trip_ > telling_time) last_empty_probe_at_ = {};
}

void Link::on_answer(Instant now) {
  if (probes_.empty()) return;
  const Probe probe = probes_.front();
  probes_.pop_front();

  const Duration delay = now - probe.sent_at;
  learn_round_trip(probe, delay);
  if (answers_ && rate_tested_ && last_answer_at_ - round_trip_ > probe.sent_at) {
    // It queued behind the one before. Small frames add up until they are worth a sample.
    if (now - last_answer_at_ >= least_spacing) run_.bytes += probe.bytes;
    run_.spacing += now - last_answer_at_;
    if (run_.bytes >= 3 * small_write)
      learn_rate({std::exchange(run_.bytes, 0), run_.spacing, run_.spacing, {}});
  } else {
    run_.bytes = 0;
    // The first answer may have come in the middle of the first frame.
    learn_rate(
        {probe.frame_bytes, rate_tested_ ? now - last_answer_at_ : delay, delay, round_trip_});
  }
  if (run_.bytes == 0) run_.spacing = {};
  // The first probe may have shared a packet with the first frame, so the round trip is taken
  // again.
  if (answers_ && !rate_tested_) last_empty_probe_at_ = {};
  rate_tested_ = answers_;
  answers_ = true;
  last_answer_at_ = now;

  empty_at_ = now - round_trip_;
  for (const Probe& waiting : probes_)
    empty_at_ = through_at(waiting, empty_at_);
  empty_at_ += time_for(unprobed_bytes_);
}

Duration Link::time_of(const Sample& sample) const {
  // The first round trip may have been measured behind the first frame, so a lower one counts.
  return std::min(sample.spacing, sample.delay - std::min(sample.round_trip, round_trip_));
}

void Link::learn_rate(const Sample& sample) {
  const bool telling = std::max(time_of(sample), time_for(sample.bytes)) >= telling_time;
  if (sample.bytes >= (telling ? small_write : large_write)) {
    // A link that has collapsed is believed at once; one that has recovered, by degrees.
    if (time_of(sample) > 3 * time_for(sample.bytes) + lateness_that_stops) samples_.clear();
    if (samples_.full()) samples_.remove(samples_[0]);
    samples_.add(sample);
  }
  // Least squares, which trusts large writes most, with older samples fading.
  double time_by_bytes = 0;
  double bytes_squared = 0;
  for (const Sample& each : samples_) {
    constexpr double fading = 0.75;
    const auto bytes = static_cast<double>(each.bytes);
    time_by_bytes = time_by_bytes * fading + Seconds{time_of(each)}.count() * bytes;
    bytes_squared = bytes_squared * fading + bytes * bytes;
  }
  if (!samples_.empty())
    seconds_per_byte_ = std::min(time_by_bytes / bytes_squared, 1 / least_bytes_per_second);
}

std::optional<Instant> Link::answer_expected_at() const {
  if (!answers_ || probes_.empty()) return std::nullopt;
  return through_at(probes_.front(), last_answer_at_ - round_trip_) + round_trip_;
}

void Link::forget() {
  probes_.clear();
  unprobed_bytes_ = 0;
  answers_ = false;
}

} // namespace invaders::app
