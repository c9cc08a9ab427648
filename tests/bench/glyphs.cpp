#include "bench/bench.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/render/mosaic.hpp"

#include <future>
#include <print>

namespace invaders::bench {
namespace {

struct Cost {
  double frames_per_second = 0;
  double kilobytes_per_second = 0;
  double processor_percent = 0;
};

Cost cost_of_demo(game::Mode mode, render::Glyphs glyphs) {
  Words command =
      game_command({"--demo", "--sound=off", "--seed=11", "--mode", std::string{name_of(mode)}});
  if (glyphs != render::Glyphs::Half) command.push_back("--glyphs=" + std::string{name_of(glyphs)});
  PtyClient client{{.command = command}};
  client.await("DEMO");
  const Meter meter{client};
  client.pass(40s);
  return {meter.frames_per_second(), meter.kilobytes_per_second(), meter.processor_percent()};
}

} // namespace

void glyphs() {
  std::map<std::pair<game::Mode, render::Glyphs>, std::shared_future<Cost>> costs;
  for (const game::Mode mode : game::all_modes) {
    for (const render::Glyphs glyphs : render::all_glyphs) {
      if (glyphs <= render::finest_measurable_glyphs())
        costs[{mode, glyphs}] = std::async(std::launch::async, cost_of_demo, mode, glyphs);
    }
  }
  std::println("mode     glyphs    frames/s    kB/s  of half   CPU %");
  for (const auto& [key, future] : costs) {
    const Cost& cost = future.get();
    const Cost& half = costs[{key.first, render::Glyphs::Half}].get();
    std::println("{:8} {:9} {:8.0f} {:7.2f} {:8.2f} {:7.2f}", name_of(key.first),
                 name_of(key.second), cost.frames_per_second, cost.kilobytes_per_second,
                 cost.kilobytes_per_second / half.kilobytes_per_second, cost.processor_percent);
  }
}

} // namespace invaders::bench
