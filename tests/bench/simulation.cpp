#include "bench/bench.hpp"
#include "invaders/app/simulate.hpp"

namespace invaders::bench {

void simulation() {
  const Instant start = now();
  double ticks = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    ticks += app::simulate({.seed = seed}, 1'000'000).tick;
  std::printf("classic: %.2f million ticks a second, with the bot\n",
              ticks / seconds(now() - start) / 1e6);
}

} // namespace invaders::bench
