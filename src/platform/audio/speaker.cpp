#include "invaders/platform/audio/speaker.hpp"

#include "invaders/platform/audio/audio_stream.hpp"
#include "invaders/platform/posix/signals.hpp"
#include "invaders/platform/posix/system.hpp"

#include <condition_variable>
#include <ctime>
#include <mutex>

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;

constexpr Duration closing_time = 60ms;
constexpr Duration longest_initialisation = 3s;

/// More processor time than a wake-up alone takes.
constexpr std::clock_t least_work = CLOCKS_PER_SEC / 2000;

/// A device that takes this long to open, beyond its round trips, counts as hanging.
constexpr Duration opening_timeout = 3s;
constexpr int round_trips_to_open = 14;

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
  std::atomic<std::int32_t> round_trip_ms = 0;
  std::atomic<bool> initialising = false;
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
    : shared_{std::make_shared<Shared>()}, started_at_{now()} {
  shared_->channel = std::move(channel);
  shared_->route = route;
  start_thread_without_signals([shared = shared_] {
    work(*shared);
    shared->announce(shared->finished, true);
  }).detach();
}

Speaker::~Speaker() {
  shared_->announce(shared_->closing, true);
  await_while_busy([this] { return shared_->finished.load(); });
  if (!shared_->finished) left_behind = true;
}

void Speaker::finish_initialising() {
  await_while_busy([this] { return !shared_->initialising; });
}

// Pa_Initialize has libjack lock a database that all of the user's programs share. To end there
// leaves the lock behind, and every later start hangs. The worker uses the processor all through
// that part, and not at all while it waits for a frozen server.
void Speaker::await_while_busy(const std::function<bool()>& done) {
  std::unique_lock lock{shared_->mutex};
  const Instant deadline = now() + longest_initialisation;
  for (std::clock_t used = std::clock(); !shared_->changed.wait_for(lock, closing_time, done);) {
    const std::clock_t before = std::exchange(used, std::clock());
    if (!shared_->initialising || used - before < least_work || now() > deadline) return;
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
  shared.initialising = true;
  if (shared.closing) return true;
  AudioStream stream{*shared.channel, shared.route,
                     [&] { return Duration{1ms * shared.round_trip_ms.load()}; }};
  shared.announce(shared.initialising, false);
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
  shared_->round_trip_ms = static_cast<std::int32_t>(round_trip / 1ms);
}

Speaker::Status Speaker::status() const {
  const Duration timeout =
      opening_timeout + 1ms * round_trips_to_open * shared_->round_trip_ms.load();
  const Status status = shared_->status;
  return status == Status::Opening && now() - started_at_ > timeout ? Status::Hanging : status;
}

std::string Speaker::device_name() const {
  const std::lock_guard lock{shared_->mutex};
  return shared_->device_name;
}

bool Speaker::worker_left_behind() {
  return left_behind;
}

} // namespace invaders::platform
