#include "invaders/display/link.hpp"

#include <algorithm>

namespace invaders::display {
namespace {

using namespace std::chrono_literals;

/// A frame starts when less than `low_water` is queued, and fills the link up to `high_water`.
constexpr Duration low_water = 20ms;
constexpr Duration high_water = 60ms;
/// An answer this late stops the frames: the link has slowed or stalled.
constexpr Duration lateness_that_stops = 120ms;

/// A probe costs a wake-up, so on a fast link not every frame has one.
constexpr Duration probe_interval = 100ms;
constexpr Duration probe_interval_between_keys = 400ms;
constexpr Duration transfer_worth_a_probe = 5ms;

/// A full link hides a change of round trip, so it is let run empty this often.
constexpr Duration emptying_interval = 2s;
constexpr Duration emptying_margin = 10ms;
/// Keeps the next frame out of a lone probe's packet, where it would lengthen the round trip.
constexpr Duration lone_probe_clearance = 4ms;

} // namespace

Instant Link::quiet_at() const {
  return empty_at_ + emptying_margin + gauge_.quiet_wanted();
}

bool Link::needs_emptying(Instant now) const {
  return watching_ && stage_ == Stage::Paced && now - last_empty_probe_at_ > emptying_interval;
}

bool Link::wants_lone_probe(Instant now) const {
  return needs_emptying(now) && now >= quiet_at();
}

Deadline Link::open_at(Instant now, bool answers_key) const {
  if (stage_ == Stage::Unheard) return now;
  if (stage_ == Stage::Draining) return std::nullopt;
  if (now - answer_expected_at().value_or(now) > lateness_that_stops) return std::nullopt;
  if (answers_key) return empty_at_ - high_water * 3 / 2;
  if (needs_emptying(now)) return quiet_at();
  return std::max(empty_at_ - low_water, last_empty_probe_at_ + lone_probe_clearance);
}

std::size_t Link::budget(Instant now) const {
  if (stage_ != Stage::Paced) return unlimited;
  const Duration room = std::clamp(high_water - (empty_at_ - now), Duration{}, high_water);
  return gauge_.bytes_in(room).value_or(unlimited);
}

bool Link::is_worth_a_probe(std::size_t bytes, Instant now) const {
  // A terminal that never answers gets two probes: before and after the first frame.
  if (!answers()) return probes_.size() < 2;
  const bool keys_come = now - last_key_at_ < probe_interval;
  return bytes == 0 || bytes >= LinkGauge::large_write ||
         (watching_ &&
          now - last_probe_at_ >= (keys_come ? probe_interval_between_keys : probe_interval)) ||
         gauge_.time_for(unprobed_bytes_) >= transfer_worth_a_probe;
}

bool Link::send(std::size_t bytes, Instant now) {
  const bool on_empty_link =
      stage_ == Stage::Paced
          ? bytes < LinkGauge::small_write && now >= quiet_at()
          : stage_ == Stage::Draining && unprobed_bytes_ < LinkGauge::small_write;
  const Duration quiet = now - empty_at_;
  empty_at_ = std::max(empty_at_, now) + gauge_.time_for(bytes);
  unprobed_bytes_ += bytes;

  if (!is_worth_a_probe(bytes, now)) return false;
  probes_.push_back({now, unprobed_bytes_, bytes, on_empty_link, empty_at_, quiet});
  unprobed_bytes_ = 0;
  last_probe_at_ = now;
  if (on_empty_link) last_empty_probe_at_ = now;
  return true;
}

bool Link::on_answer(Instant now) {
  if (probes_.empty()) return false;
  const Probe probe = probes_.front();
  probes_.pop_front();
  if (stage_ == Stage::Paced) {
    measure(probe, now);
  } else {
    calibrate(probe, now - probe.sent_at);
  }
  last_answer_at_ = now;

  empty_at_ = now - gauge_.round_trip();
  for (const Probe& waiting : probes_)
    empty_at_ = through_at(waiting, empty_at_);
  empty_at_ += gauge_.time_for(unprobed_bytes_);
  return stage_ == Stage::Draining && probes_.empty();
}

void Link::calibrate(const Probe& probe, Duration delay) {
  if (stage_ == Stage::Unheard || probe.on_empty_link) gauge_.set_round_trip(delay);
  if (probe.frame_bytes > 0) {
    first_frame_bytes_ = probe.frame_bytes;
    first_frame_delay_ = delay;
  }
  stage_ = probe.on_empty_link ? Stage::Paced : Stage::Draining;
  if (stage_ == Stage::Paced) gauge_.time_write(first_frame_bytes_, first_frame_delay_ - delay);
}

void Link::measure(const Probe& probe, Instant now) {
  const Duration delay = now - probe.sent_at;
  gauge_.bound_round_trip(delay);
  if (probe.on_empty_link &&
      !gauge_.time_empty_link(delay - gauge_.time_for(probe.frame_bytes), probe.quiet))
    last_empty_probe_at_ = {};

  gauge_.time_forecast(now - gauge_.round_trip() - probe.foreseen_through_at);
  const Duration spacing = now - last_answer_at_;
  if (last_answer_at_ - gauge_.round_trip() > probe.sent_at) {
    gauge_.time_queued(probe.bytes, spacing);
  } else {
    gauge_.time_write(probe.frame_bytes, delay - gauge_.round_trip());
  }
}

Instant Link::through_at(const Probe& probe, Instant previous_through_at) const {
  return std::max(previous_through_at + gauge_.time_for(probe.bytes),
                  probe.sent_at + gauge_.time_for(probe.frame_bytes));
}

Deadline Link::answer_expected_at() const {
  if (!answers() || probes_.empty()) return std::nullopt;
  const Probe& probe = probes_.front();
  // Until the rate is known, the slowest one is assumed.
  if (stage_ == Stage::Draining) {
    return std::max(last_answer_at_, probe.sent_at + gauge_.round_trip()) +
           LinkGauge::longest_time_per_byte * static_cast<int>(probe.bytes);
  }
  return through_at(probe, last_answer_at_ - gauge_.round_trip()) + gauge_.round_trip();
}

void Link::forget() {
  probes_.clear();
  unprobed_bytes_ = first_frame_bytes_ = 0;
  stage_ = Stage::Unheard;
}

} // namespace invaders::display
