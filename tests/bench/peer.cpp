#include "bench/bench.hpp"

#include <print>

namespace invaders::bench {
namespace {

struct Contender {
  std::string name;
  Words command;
  std::string title_sign;
  std::string play_sign;
  std::vector<double> kilobytes_per_second{};
  std::vector<double> processor_percent{};
  std::vector<Duration> latencies{};
};

void play_round(Contender& contender) {
  PtyClient client{{.command = contender.command}};
  client.await(contender.title_sign);
  client.type(" ");
  client.await(contender.play_sign);
  client.pass(500ms);
  const Meter meter{client};
  const std::vector<Duration> latencies = sweep_and_fire(client, 10s);
  contender.kilobytes_per_second.push_back(meter.kilobytes_per_second());
  contender.processor_percent.push_back(meter.processor_percent());
  contender.latencies.append_range(latencies);
  // The ship must have answered most of its fifteen turns, and the game must still be on.
  if (latencies.size() < 8 || !client.shows(contender.play_sign) || client.shows("GAME OVER") ||
      client.shows("PAUSED")) {
    throw std::runtime_error{contender.name + " was not in play:\n" + client.screen.text()};
  }
}

double cost_of_floor(const std::string& option, int frames_per_second) {
  PtyClient client{{.command = {std::filesystem::read_symlink("/proc/self/exe"), option,
                                std::to_string(frames_per_second)}}};
  client.await("ready");
  const Meter meter{client};
  sweep_and_fire(client, 3s);
  return meter.processor_percent();
}

} // namespace

void peer() {
  const std::string ninvaders = "/usr/games/ninvaders";
  if (!std::filesystem::exists(ninvaders))
    throw std::runtime_error{"install ninvaders for this part"};
  std::vector<Contender> contenders{
      {"ninvaders", {ninvaders}, "SPACE", "Lives"},
      {"invaders", game_command({"--sound=off"}), "QUIT", "LIVES"},
      {"invaders, sextants", game_command({"--sound=off", "--glyphs=sextant"}), "QUIT", "LIVES"},
      {"invaders, lean", game_command({"--sound=off", "--ascii", "--color=never", "--fps=15"}),
       "QUIT", "LIVES"}};
  std::map<std::pair<std::string, int>, std::vector<double>> floor_percent;
  for (int round = 0; round < 9; ++round) {
    for (const char* option : {"--play-nothing", "--play-one-ship"}) {
      for (const int frames_per_second : {60, 15})
        floor_percent[{option, frames_per_second}].push_back(
            cost_of_floor(option, frames_per_second));
    }
    for (Contender& contender : contenders)
      play_round(contender);
  }
  const auto figures = [](const Contender& each) {
    return std::array{quantile(each.kilobytes_per_second), quantile(each.processor_percent),
                      milliseconds(quantile(each.latencies))};
  };
  std::println("{:19} {:>17} {:>17} {:>17}", "game", "kB/s", "CPU %", "key to screen ms");
  for (const Contender& contender : contenders) {
    std::print("{:19}", contender.name);
    for (std::size_t index = 0; index < 3; ++index) {
      std::print(" {:8.2f} (1/{:4.1f})", figures(contender)[index],
                 figures(contenders[0])[index] / figures(contender)[index]);
    }
    std::println("");
  }
  for (const auto& [floor, percent] : floor_percent) {
    std::println("{:15} at {} a second {:14.2f} (1/{:4.1f})", floor.first, floor.second,
                 quantile(percent), figures(contenders[0])[1] / quantile(percent));
  }
}

} // namespace invaders::bench
