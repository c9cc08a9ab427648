#include "bench/bench.hpp"
#include "invaders/game/rules.hpp"
#include "rig/ssh_server.hpp"

namespace invaders::bench {
namespace {

constexpr std::array grids{render::GridSize{80, 24}, render::GridSize{133, 41},
                           render::GridSize{240, 70}, render::GridSize{400, 120}};

/// Prints one row, with a column for each size. `cpu` says whether the process is the game itself.
void row(const std::string& name, const Words& command, const std::string& keys,
         const std::string& sign, bool cpu = true) {
  std::printf("%-18s", name.c_str());
  for (const render::GridSize size : grids) {
    Seat seat{{.command = command, .size = size}};
    if (!keys.empty()) seat.start_game();
    seat.type(keys);
    seat.await(sign);
    seat.pass(500ms);
    const Meter meter{seat};
    seat.pass(3s);
    std::printf(" | %4.0f %5.1f ", meter.frames_per_second(), meter.kilobytes_per_second());
    if (cpu)
      std::printf("%4.1f", meter.processor_percent());
    else
      std::printf("   -");
  }
  std::printf("\n");
}

} // namespace

void sizes() {
  std::printf("%-18s", "frames/s kB/s CPU%");
  for (const render::GridSize size : grids)
    std::printf(" | %10dx%-4d", size.columns, size.rows);
  std::printf("\n");
  for (const game::Mode mode : game::all_modes) {
    const std::string name{name_of(mode)};
    row(name, game_command({"--demo", "--sound=off", "--seed=11", "--mode", name}), "", "DEMO");
    row(name + ", ASCII",
        game_command({"--demo", "--sound=off", "--seed=11", "--mode", name, "--ascii"}), "",
        "DEMO");
  }
  const Words game = game_command({"--sound=off"});
  row("title", game, "", "QUIT");
  row("paused", game, "p", "PAUSED");
  row("help", game, "?", "HELP 1");
  row("game over", game, "psss\r", "GAME OVER");

  const SshServer server;
  const std::string demo = game_command()[0] + " --demo --seed 11";
  row("classic, ssh", server.ssh(server.port(), demo), "", "DEMO", false);
  row("classic, ssh, tmux",
      server.ssh(server.port(),
                 "tmux -u -S ~/tmux$$ -f /dev/null new " + demo + " \\; set destroy-unattached on"),
      "", "DEMO", false);
}

} // namespace invaders::bench
