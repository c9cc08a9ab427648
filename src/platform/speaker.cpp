#include "invaders/platform/speaker.hpp"

#include "invaders/platform/audio_stream.hpp"
#include "invaders/platform/signals.hpp"

#include <condition_variable>
#include <mutex>

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;

constexpr Duration closing_time = 60ms;

/// Lets the synthesizer fade out before the stream stops.
constexpr Duration fading_time = 60ms;

constexpr Duration health_check_interval = 1s;

/// A stopped stream still wakes for its server, so it is closed. Opening a forwarded one again
/// takes a dozen round trips, so that waits out a short pause.
constexpr Duration forwarded_idle_limit = 10s;

/// A forwarded server now and then refuses one connection and takes the next.
constexpr int tries_in_a_row = 3;
constexpr Duration retry_interval = 500ms;

std::atomic<bool> left_behind = false;

} // namespace

/// The mutex is never held across a PortAudio call.
struct Speaker::Shared {
  std::shared_ptr<sound::Channel> channel;
  sound::Route route = sound::Route::Default;
  std::atomic<Duration> round_trip{Duration{}};
  std::atomic<Status> status = Status::Opening;
  std::atomic<bool> playing = false;
  std::atomic<bool> closing = false;
  std::atomic<bool> finished = false;
  std::string device_name;
  std::mutex mutex;
  std::condition_variable changed;

  void announce(std::atomic<bool>& flag, bool value) {
    if (flag == value) return;
    const std::lock_guard lock{mutex};
    flag = value;
    changed.notify_all();
  }

  /// Sleeps until `playing` is as given or the speaker closes. Returns false on a time-out.
  bool await_playing(bool wanted, Duration limit) {
    std::unique_lock lock{mutex};
    return changed.wait_for(lock, limit, [&] { return closing || playing == wanted; });
  }

  /// The same with no time-out. Returns false when the speaker closes.
  bool await_playing(bool wanted) {
    std::unique_lock lock{mutex};
    changed.wait(lock, [&] { return closing || playing == wanted; });
    return !closing;
  }
};

Speaker::Speaker(std::shared_ptr<sound::Channel> channel, sound::Route route)
    : shared_{std::make_shared<Shared>()} {
  shared_->channel = std::move(channel);
  shared_->route = route;
  start_deaf_thread([shared = shared_] {
    work(*shared);
    shared->announce(shared->finished, true);
  }).detach();
}

Speaker::~Speaker() {
  shared_->announce(shared_->closing, true);
  std::unique_lock lock{shared_->mutex};
  if (!shared_->changed.wait_for(lock, closing_time, [this] { return shared_->finished.load(); })) {
    left_behind = true;
  }
}

void Speaker::work(Shared& shared) {
  int failures = 0;
  do {
    failures = serve(shared) ? 0 : failures + 1;
    if (failures > 0) shared.status = Status::NoDevice;
    if (failures >= tries_in_a_row) {
      // Try again when the player comes back from a pause, perhaps with headphones plugged in.
      shared.await_playing(false);
      failures = 0;
    } else if (failures > 0) {
      shared.await_playing(false, retry_interval);
    }
  } while (shared.await_playing(true));
}

/// Returns true when the device is no longer needed, and false when the device fails.
bool Speaker::serve(Shared& shared) {
  AudioStream stream{*shared.channel, shared.route, [&] { return shared.round_trip.load(); }};
  if (!stream.is_open()) return false;
  {
    const std::lock_guard lock{shared.mutex};
    shared.device_name = stream.device_name();
  }
  shared.status = Status::Ready;
  const Duration idle_limit = shared.route == sound::Route::Forwarded ? forwarded_idle_limit : 0s;
  while (shared.await_playing(true, idle_limit) && !shared.closing) {
    if (!stream.start()) return false;
    do {
      while (!shared.await_playing(false, health_check_interval)) {
        if (!stream.is_running()) return false;
      }
    } while (!shared.closing && shared.await_playing(true, stream.latency() + fading_time));
    if (!shared.closing && !stream.stop()) return false;
  }
  return true;
}

void Speaker::set_playing(bool playing) {
  shared_->announce(shared_->playing, playing);
}

void Speaker::set_round_trip(Duration round_trip) {
  shared_->round_trip = round_trip;
}

Speaker::Status Speaker::status() const {
  return shared_->status;
}

std::string Speaker::device_name() const {
  const std::lock_guard lock{shared_->mutex};
  return shared_->device_name;
}

bool Speaker::worker_left_behind() {
  return left_behind;
}

} // namespace invaders::platform
