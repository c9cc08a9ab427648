#include "bench/bench.hpp"

namespace invaders::bench {

void sizes() {
  std::printf("%-9s %-12s %9s %8s %7s\n", "size", "glyphs", "frames/s", "kB/s", "CPU %");
  for (const render::GridSize size : {render::GridSize{80, 24}, {133, 41}, {240, 70}, {400, 120}}) {
    for (const bool ascii : {false, true}) {
      Seat seat{{.command = game_command(
                     {"--demo", "--sound=off", "--seed=11", ascii ? "--ascii" : "--demo"}),
                 .size = size}};
      seat.await("DEMO");
      seat.pass(500ms);
      const Meter meter{seat};
      seat.pass(5s);
      std::printf("%4dx%-4d %-12s %9.1f %8.1f %7.2f\n", size.columns, size.rows,
                  ascii ? "ASCII" : "half blocks", meter.frames_per_second(),
                  meter.kilobytes_per_second(), meter.processor_percent());
    }
  }
}

} // namespace invaders::bench
