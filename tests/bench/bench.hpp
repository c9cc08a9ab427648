#pragma once

#include "rig/pty_client.hpp"

#include <cstdio>
#include <future>
#include <vector>

// Each part prints a table. None passes or fails: tests/README.md holds the figures.
namespace invaders::bench {

using namespace rig;

void start_and_end();
void simulation();
void difficulty();
void campaign();
void pairs();
void steering();
void audio();
void listening();
void together();
void peer();
void glyphs();
void sizes();
void links();
void ssh_links();
void replays();
void hosting();
void worlds();
void club();

/// Only reads keys and writes short frames: the least that any game could cost.
void play_nothing(int frames_per_second);

/// The same, with one ship and one shot drawn by ncurses: the least for a game that uses it.
void play_one_ship(int frames_per_second);

inline double milliseconds(Duration time) {
  return std::chrono::duration<double, std::milli>{time}.count();
}

inline double seconds(Duration time) {
  return std::chrono::duration<double>{time}.count();
}

/// The value below which `share` of them lie.
template <class Value>
Value quantile(std::vector<Value> values, double share = 0.5) {
  if (values.empty()) throw std::runtime_error{"nothing was measured"};
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// Runs `work(index)` on that many threads, and returns the results.
template <class Work>
auto in_parallel(std::size_t count, Work work) {
  std::vector<std::future<decltype(work(0))>> futures;
  futures.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    futures.push_back(std::async(std::launch::async, work, index));
  std::vector<decltype(work(0))> results;
  results.reserve(futures.size());
  for (auto& future : futures)
    results.push_back(future.get());
  return results;
}

/// What a program on a seat costs from now on.
class Meter {
public:
  explicit Meter(const PtyClient& client)
      : client_{&client}, start_{now()}, bytes_{client.transcript.size()}, frames_{client.frames},
        processor_{client.process->processor_time()} {}

  [[nodiscard]] double kilobytes_per_second() const {
    return static_cast<double>(client_->transcript.size() - bytes_) / 1000 / elapsed();
  }
  [[nodiscard]] double processor_percent() const {
    return 100 * seconds(client_->process->processor_time() - processor_) / elapsed();
  }
  [[nodiscard]] double frames_per_second() const {
    return static_cast<double>(client_->frames - frames_) / elapsed();
  }

private:
  [[nodiscard]] double elapsed() const { return seconds(now() - start_); }

  const PtyClient* client_;
  Instant start_;
  std::size_t bytes_;
  long frames_;
  Duration processor_;
};

/// Sweeps left and right at 30 key repeats a second and fires three times a second. Returns, for
/// each turn, the time from the key to the ship's first step the new way.
std::vector<Duration> sweep_and_fire(PtyClient& client, Duration time);

} // namespace invaders::bench
