#include "bench/bench.hpp"
#include "rig/data_folder.hpp"

#include <future>
#include <latch>
#include <print>

namespace invaders::bench {

void hosting() {
  constexpr int players = 100;
  struct Result {
    double frames_per_second;
    double processor_percent;
    long private_kib;
  };
  const DataFolder data;
  std::latch all_in_play{players};
  std::latch all_measured{players};
  const auto play = [&](int player) {
    // Always on the move, so that every tick has something to show.
    PtyClient client{
        data.client("player" + std::to_string(player), {"--kiosk", "--autofire", "--mode=swarm"})};
    client.await("QUIT");
    all_in_play.count_down();
    client.until([&] { return all_in_play.try_wait(); });
    client.start_game();
    const Meter meter{client};
    sweep_and_fire(client, 5s);
    const Result result{meter.frames_per_second(), meter.processor_percent(),
                        client.process->figure("smaps_rollup", "Private_Dirty:") +
                            client.process->figure("smaps_rollup", "Private_Clean:")};
    // The last one left would count the shared libraries as its own.
    all_measured.count_down();
    client.until([&] { return all_measured.try_wait(); });
    return result;
  };
  std::vector<std::future<Result>> results;
  results.reserve(players);
  for (int player = 0; player < players; ++player)
    results.push_back(std::async(std::launch::async, play, player));

  std::vector<double> rates;
  std::vector<long> memory;
  double processor_percent = 0;
  for (std::future<Result>& future : results) {
    const Result result = future.get();
    rates.push_back(result.frames_per_second);
    memory.push_back(result.private_kib);
    processor_percent += result.processor_percent;
  }
  std::println("{} games at once: median {:.1f} frames/s, least {:.1f}; together {:.0f}% of one "
               "core; median {} KiB private, most {}",
               players, quantile(rates), quantile(rates, 0), processor_percent, quantile(memory),
               quantile(memory, 1));
}

} // namespace invaders::bench
