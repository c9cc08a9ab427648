#include "bench/bench.hpp"
#include "invaders/game/mode_info.hpp"
#include "rig/ssh_server.hpp"

#include <future>
#include <print>

namespace invaders::bench {
namespace {

constexpr std::array grids{render::GridSize{80, 24}, render::GridSize{133, 41},
                           render::GridSize{240, 70}, render::GridSize{400, 120}};

enum class Way : std::uint8_t { Direct, Ssh, SshAndTmux };

/// A mode or a screen, and how to get there.
struct Sight {
  std::string name;
  std::string options;
  std::string keys; ///< Typed once a game has begun.
  std::string sign;
};

std::vector<Sight> all_sights() {
  std::vector<Sight> sights;
  for (const game::Mode mode : game::all_modes) {
    const std::string name{name_of(mode)};
    sights.push_back({name, "--demo --seed=11 --mode=" + name, "", "DEMO"});
  }
  sights.insert(sights.end(), {{"title", "", "", "QUIT"},
                               {"records", "", "pssss\rssss\r", "NEXT TABLE"},
                               {"paused", "", "p", "PAUSED"},
                               {"options", "", "ps\r", "AUTOFIRE"},
                               {"help", "", "?", "HELP 1"},
                               {"game over", "", "psss\r", "GAME OVER"}});
  return sights;
}

std::string measure_sight(const Sight& sight, const std::string& look, Way way,
                          render::GridSize size, const Words& ssh) {
  const TemporaryFolder folder;
  std::string line =
      game_command()[0] + " --sound=off --data-dir=" + folder.path() + " " + sight.options + look;
  if (way == Way::SshAndTmux)
    line = "tmux -u -S " + folder.path("tmux") + " -f /dev/null new " + line +
           " \\; set destroy-unattached on";
  Words command = way == Way::Direct ? Words{"sh", "-c", ""} : ssh;
  command.back() = "exec " + line;
  PtyClient client{{.command = command, .size = size}};
  if (!sight.keys.empty()) {
    client.await("QUIT");
    client.type(" " + sight.keys);
  }
  client.await(sight.sign);
  client.pass(700ms);
  const Meter meter{client};
  client.pass(3s);

  // Through ssh, the process on the seat is not the game.
  return std::format(" | {:4.0f} {:5.1f} {:>4}", meter.frames_per_second(),
                     meter.kilobytes_per_second(),
                     way == Way::Direct ? std::format("{:.1f}", meter.processor_percent()) : "-");
}

} // namespace

void sizes() {
  const SshServer server;
  const Words ssh = server.ssh(server.port(), "");
  for (const auto& [way, way_name] :
       {std::pair{Way::Direct, "direct"}, {Way::Ssh, "ssh"}, {Way::SshAndTmux, "ssh and tmux"}}) {
    std::print("{:26}", way_name);
    for (const render::GridSize size : grids)
      std::print(" | {:10}x{:<4}", size.columns, size.rows);
    std::println("   (frames/s, kB/s, CPU %)");

    for (const Sight& sight : all_sights()) {
      for (const std::string look : {"", " --glyphs=sextant", " --ascii"}) {
        std::vector<std::future<std::string>> cells;
        cells.reserve(grids.size());
        for (const render::GridSize size : grids)
          cells.push_back(
              std::async(std::launch::async, measure_sight, sight, look, way, size, ssh));
        std::print("{:26}", (sight.name + look));
        for (std::future<std::string>& cell : cells)
          std::print("{}", cell.get());
        std::println("");
      }
    }
  }
}

} // namespace invaders::bench
