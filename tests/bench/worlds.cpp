#include "bench/bench.hpp"
#include "invaders/game/modes/remix/tuning.hpp"
#include "invaders/store/replay.hpp"

#include <print>

namespace invaders::bench {
namespace {

constexpr game::Ticks seek_step = 10 * game::ticks_per_second;
constexpr game::Ticks measured_time = 5 * game::ticks_per_second;

/// How many seeks lead into a stretch of play in that level.
std::optional<int> seeks_to(const store::Replay& replay, int level) {
  store::Recording recording{replay.header.info};
  const auto is_in_play_at = [&](game::Ticks tick) {
    play_to(recording, replay, std::min(tick, replay.header.ticks));
    const game::State& state = recording.match().current();
    return state.level == level && state.phase == game::Phase::Playing;
  };
  for (int seeks = 0; seeks * seek_step < replay.header.ticks; ++seeks) {
    if (is_in_play_at(seeks * seek_step) && is_in_play_at(seeks * seek_step + measured_time))
      return seeks;
  }
  return std::nullopt;
}

std::string measure(const std::string& file, int seeks, const std::string& glyphs,
                    render::GridSize size) {
  PtyClient client{{.command = game_command({"--sound=off", "--replay", file, "--glyphs", glyphs}),
                    .size = size}};
  client.await("SCORE");
  client.type("0" + std::string(static_cast<std::size_t>(seeks), '.'));
  client.pass(500ms);
  const Meter meter{client};
  client.pass(4s);
  return std::format(" | {:3.0f} {:5.1f} {:4.1f}", meter.frames_per_second(),
                     meter.kilobytes_per_second(), meter.processor_percent());
}

} // namespace

void worlds() {
  const std::vector<std::pair<std::string, render::GridSize>> looks{
      {"ascii", {80, 24}},   {"half", {80, 24}},    {"quadrant", {46, 19}},
      {"sextant", {80, 24}}, {"octant", {120, 30}}, {"sextant", {250, 66}}};
  std::print("{:26}", "frames/s, kB/s, CPU %");
  for (const auto& [glyphs, size] : looks)
    std::print(" | {:8}{:3}x{:<2}", glyphs, size.columns, size.rows);
  for (const char* name : {"remix-campaign", "remix-together"}) {
    const std::string file = std::string{"tests/store/samples/2/"} + name + ".replay";
    const store::Replay replay = store::read_replay(read_file(file));
    for (int level = 1; level <= 4 * game::remix::levels_per_world; ++level) {
      const std::optional<int> seeks = seeks_to(replay, level);
      if (!seeks || !(game::remix::is_boss_level(level) || game::remix::is_boss_level(level + 1)))
        continue;
      std::print("\n{}, level {:<4}", name, level);
      for (const std::string& cell : in_parallel(looks.size(), [&](std::size_t index) {
             return measure(file, *seeks, looks[index].first, looks[index].second);
           }))
        std::print("{}", cell);
    }
  }
  std::println("");
}

} // namespace invaders::bench
