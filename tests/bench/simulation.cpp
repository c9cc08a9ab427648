#include "bench/bench.hpp"
#include "invaders/game/rules.hpp"
#include "invaders/play/simulate.hpp"

#include <print>

#include <sys/resource.h>

namespace invaders::bench {
namespace {

long peak_memory_kib() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

/// The pressure tops out in the first million, so later ones have as much on screen.
void endless_swarm() {
  constexpr game::Ticks million = 1'000'000;
  game::State state = game::new_game({game::Mode::Swarm});
  state.players[0].ship.time_left(game::Boost::Shield) = 11 * million;
  for (int round = 1; round <= 10; ++round) {
    const Instant start = now();
    double grids = 0;
    int most_grids = 0;
    for (game::Ticks tick = 0; tick < million; ++tick) {
      game::step(state,
                 game::Command{tick / 150 % 2 == 0 ? game::Direction::Left : game::Direction::Right,
                               true});
      grids += state.formations.count();
      most_grids = std::max(most_grids, state.formations.count());
    }
    if (round > 2 && round < 10) continue;
    std::println(
        "endless swarm, million {:2}: {:.0f} ns a tick, {:.1f} grids (most {}), peak memory {} KiB",
        round, seconds(now() - start) * 1000, grids / million, most_grids, peak_memory_kib());
  }
}

} // namespace

void simulation() {
  for (const game::Mode mode : game::all_modes) {
    const Instant start = now();
    double ticks = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed)
      ticks += play::simulate({{mode, seed}}, 1'000'000).match().tick();
    std::println("{:8} {:.1f} million ticks a second, with the bot", name_of(mode),
                 ticks / seconds(now() - start) / 1e6);
  }
  endless_swarm();
}

} // namespace invaders::bench
