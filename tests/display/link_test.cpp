#include "invaders/display/link.hpp"
#include "invaders/game/random.hpp"
#include "invaders/game/ticks.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace invaders;
using namespace invaders::display;
using namespace std::chrono_literals;

namespace {

/// A game that owes 60 bytes a frame and 2500 every 25th, on a link with a rate and a delay.
struct Trial {
  struct Result {
    Duration longest_wait{};
    int frames = 0;
    int split_frames = 0;
    std::size_t bytes = 0;
  };

  /// With `shared_packet`, the first probe arrives only with the first frame, as it may over SSH.
  Trial(int rate, Duration delay, bool shared_packet = false)
      : bytes_per_second{rate}, round_trip{delay} {
    write(0);
    write(1500);
    if (shared_packet) answers.front() = answers.back();
    play(1s);
  }

  void write(std::size_t bytes) {
    through_at =
        std::max(through_at, now) + Duration{1s} * static_cast<int>(bytes) / bytes_per_second;
    Instant answer_at = through_at + round_trip + random.below(jitter / 1us + 1) * 1us;
    if (has_chaff) answer_at += beat - answer_at.time_since_epoch() % beat;
    if (!link.send(bytes, now)) return;
    answers.push_back(answer_at);
    ++probes;
  }

  Result play(Duration time) {
    Result result;
    for (const Instant end = now + time; now < end; now += 1ms) {
      for (; !answers.empty() && answers.front() <= now; answers.pop_front()) {
        if (link.on_answer(now)) write(0);
      }
      if (has_chaff && now.time_since_epoch() % beat == 0ms)
        through_at = std::max(through_at, now) + Duration{1s} * chaff_bytes / bytes_per_second;
      if (now >= next_tick) {
        next_tick += game::tick_duration;
        owed = std::min<std::size_t>(4000, owed + (++ticks % 25 == 0 ? step_bytes : 60));
        frame_due = true;
      }
      if (!frame_due || link.open_at(now, false).value_or(Instant::max()) > now) continue;
      if (link.wants_lone_probe(now)) {
        write(0);
        continue;
      }
      const std::size_t bytes =
          std::min(owed, has_chaff && owed > 1000 ? link.large_budget(now) : link.budget(now));
      write(bytes);
      owed -= bytes;
      frame_due = false;
      result.longest_wait = std::max(result.longest_wait, through_at - now);
      result.split_frames += owed > 0 ? 1 : 0;
      result.bytes += bytes;
      ++result.frames;
    }
    return result;
  }

  int bytes_per_second;
  Duration round_trip;
  Duration jitter{};

  /// From OpenSSH 9.5, input goes on a beat, and the server answers the chaff in the gaps. Frames
  /// are then also as large as the display makes them when it is starved.
  bool has_chaff = false;
  static constexpr Duration beat = 20ms;
  static constexpr int chaff_bytes = 36;
  std::size_t step_bytes = 2500;
  game::Random random{1};
  Link link;
  Instant now{1h};
  Instant through_at;
  Instant next_tick = now;
  std::deque<Instant> answers;
  std::size_t owed = 0;
  int ticks = 0;
  int probes = 0;
  bool frame_due = false;
};

constexpr int fast = 10'000'000;

} // namespace

TEST_CASE("a slow link is kept nearly full, with little waiting") {
  const int rate = GENERATE(4000, 8000);
  Trial trial{rate, GENERATE(5ms, 50ms, 300ms)};
  trial.jitter = GENERATE(0ms, 10ms);
  trial.play(1s);
  const auto result = trial.play(60s);
  CHECK(result.longest_wait / 1ms < 200);
  CHECK(near(static_cast<double>(result.bytes) / 60 / rate, 0.92, 0.09));
}

TEST_CASE("a first answer that waited for the first frame is not taken for the round trip") {
  Trial trial{GENERATE(4000, 8000), GENERATE(5ms, 50ms, 100ms), true};
  CHECK(trial.play(10s).longest_wait / 1ms < 200);
  CHECK(
      near(static_cast<double>((trial.link.gauge().round_trip() - trial.round_trip) / 1ms), 0, 10));
}

TEST_CASE("a stream of small frames that is just too much for the link does not pile up") {
  Trial trial{GENERATE(2500, 3300), 50ms};
  trial.step_bytes = 60;
  trial.play(2s);
  CHECK(trial.play(60s).longest_wait / 1ms < 200);
}

TEST_CASE("answers that come back in a bunch do not make a slow link seem fast") {
  Trial trial{8000, 50ms};
  trial.step_bytes = GENERATE(60U, 2500U);
  trial.play(5s);
  Duration least_time = 1s;
  for (int hiccup = 0; hiccup < 10; ++hiccup) {
    trial.round_trip = 400ms;
    trial.play(40ms);
    trial.round_trip = 50ms;
    for (int look = 0; look < 100; ++look, trial.play(10ms))
      least_time = std::min(least_time, trial.link.gauge().time_alone_for(8000));
  }
  CHECK(least_time / 1ms > 850);
}

TEST_CASE("a fast link gets sixty whole frames a second, however far or jittery") {
  Trial trial{fast, GENERATE(1ms, 200ms, 600ms)};
  trial.jitter = GENERATE(0ms, 20ms);
  trial.play(2s);
  const auto result = trial.play(20s);
  CHECK(result.frames >= 1195);
  CHECK(result.split_frames == 0);
}

TEST_CASE("pacing follows a link that changes") {
  Trial trial{fast, 50ms};
  trial.play(5s);
  trial.bytes_per_second = 4000;
  CHECK(trial.play(4s).longest_wait / 1ms < 1000);
  CHECK(trial.play(10s).longest_wait / 1ms < 200);
  trial.bytes_per_second = fast;
  trial.round_trip = GENERATE(50ms, 250ms);
  trial.play(10s);
  const auto result = trial.play(5s);
  CHECK(result.frames >= 295);
  CHECK(result.split_frames == 0);
}

TEST_CASE("frames stop in a hiccup and are whole again soon after") {
  Trial trial{fast, 50ms};
  trial.play(2s);
  trial.through_at = trial.now + 1500ms;
  CHECK(trial.play(1500ms).frames < 20);
  CHECK(trial.now - trial.link.answer_expected_at().value_or(trial.now) > 1300ms);
  trial.play(1500ms);
  CHECK(trial.play(5s).split_frames == 0);
}

TEST_CASE("keys stand in for probes, and a silence after them is noticed as soon") {
  Trial trial{fast, 1ms};
  trial.step_bytes = 60;
  trial.play(2s);
  const int before = trial.probes;
  for (int key = 0; key < 300; ++key, trial.play(33ms))
    trial.link.on_key(trial.now);
  CHECK(near(trial.probes - before, 30, 8));

  trial.through_at = trial.now + 1s;
  trial.play(120ms);
  CHECK(trial.link.answer_expected_at());
}

TEST_CASE("a terminal that never answers is not held back, nor asked for ever") {
  Trial trial{fast, 100h};
  CHECK(trial.play(5s).frames == 300);
  CHECK(trial.answers.size() == 2);
  CHECK_FALSE(trial.link.answer_expected_at());
}

TEST_CASE("the queue stays short when OpenSSH's chaff takes a share of the link") {
  const int rate = GENERATE(4000, 8000);
  Trial trial{rate, GENERATE(5ms, 50ms, 200ms)};
  trial.has_chaff = true;
  const auto result = trial.play(60s);
  CAPTURE(rate, trial.round_trip / 1ms, result.bytes / 60, result.longest_wait / 1ms);
  CHECK(result.longest_wait / 1ms < 250);
  CHECK(static_cast<int>(result.bytes) / 60 > (rate - 50 * Trial::chaff_bytes) * 7 / 10);
}
