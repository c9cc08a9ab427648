#include "bench/bench.hpp"
#include "invaders/game/random.hpp"

namespace invaders::bench {

std::vector<Duration> sweep_and_fire(PtyClient& client, Duration time) {
  constexpr Duration repeat = Duration{1s} / 30;
  constexpr int repeats_per_sweep = 20;
  constexpr int repeats_per_shot = 10;
  /// A ship that has not turned by then is a wreck, and is not timed.
  constexpr Duration longest_turn = 400ms;

  std::vector<Duration> latencies;
  game::Random random{1};
  const Instant start = now();
  Instant turned_at;
  int furthest = 0;
  bool timing = false;
  for (int key = 0; key < time / repeat; ++key) {
    const int way = (key + repeats_per_sweep / 2) / repeats_per_sweep % 2 == 0 ? -1 : 1;
    const bool turning = (key + repeats_per_sweep / 2) % repeats_per_sweep == 0;
    if (turning) {
      // At a random moment, so that no game's frames keep step with the turns.
      client.pass(random.below(20'000) * 1us);
      furthest = client.ship_position();
      timing = furthest > 0;
      turned_at = now();
    }
    client.type(client.screen.arrow_prefix() + (way < 0 ? "D" : "C") +
                (key % repeats_per_shot == 5 ? " " : ""));
    client.until(
        [&] {
          if (!timing) return false;
          const int position = client.ship_position();
          const bool turned = position > 0 && (position - furthest) * way > 0;
          if (turned) latencies.push_back(now() - turned_at);
          furthest = position;
          timing = !turned && position > 0 && now() - turned_at < longest_turn;
          return false;
        },
        start + (key + 1) * repeat - now());
  }
  return latencies;
}

} // namespace invaders::bench
