#include "bench/bench.hpp"
#include "invaders/bot/expert.hpp"
#include "invaders/game/step.hpp"
#include "invaders/render/canvas.hpp"
#include "invaders/render/world.hpp"
#include "rig/relay.hpp"
#include "rig/ssh_server.hpp"

namespace invaders::bench {
namespace {

struct Trial {
  render::GridSize size;
  LinkSpec link;
  std::string background = "0/0/0";
};

/// Plays the same game as a `--demo` in step with it, to know what each cell should show.
class Shadow {
public:
  Shadow(game::Setup setup, render::GridSize size) : state_{game::new_game(setup)}, size_{size} {}

  /// The age of the oldest cell below the HUD: the time since its glyph was last the right one.
  Duration oldest_cell(const Emulator& screen, Duration game_time) {
    while (state_.tick < game_time / game::tick_duration && state_.phase != game::Phase::Over)
      step();
    game::Ticks oldest = 0;
    // The words between levels belong to the HUD, which is not drawn here.
    if (state_.tick < words_until_) return {};
    for (int index = size_.columns; index < size_.columns * size_.rows; ++index) {
      const auto& seen = last_seen_[static_cast<std::size_t>(index)];
      const auto match =
          seen.find(screen.cell({index % size_.columns, index / size_.columns}).glyph);
      oldest = std::max(oldest, state_.tick - (match == seen.end() ? 0 : match->second));
    }
    return oldest * game::tick_duration;
  }

private:
  void step() {
    effects_.advance(game::step(state_, expert_.play(state_)));
    if (state_.phase == game::Phase::LevelCleared)
      words_until_ = state_.tick + game::ticks_per_second;
    scene_.begin(size_, {});
    render::draw_world(scene_, state_, effects_);
    canvas_.paint(scene_);
    std::size_t index = 0;
    for (const render::Cell& cell : canvas_.cells({{}, size_.columns * size_.rows}))
      last_seen_[index++][static_cast<char32_t>(cell.glyph)] = state_.tick;
  }

  game::State state_;
  render::GridSize size_;
  bot::Expert expert_;
  render::Effects effects_;
  render::Scene scene_;
  render::Canvas canvas_;
  game::Ticks words_until_ = 0;
  std::vector<std::map<char32_t, game::Ticks>> last_seen_{
      static_cast<std::size_t>(size_.columns * size_.rows)};
};

Duration oldest_cell_in_demo(const Trial& trial) {
  Seat seat{{.command = game_command({"--demo", "--sound=off", "--seed=5"}),
             .size = trial.size,
             .manners = {.background = trial.background},
             .link = trial.link}};
  Shadow shadow{{.seed = 5}, trial.size};
  seat.pass(2s);
  Duration oldest{};
  for (int look = 0; look < 100; ++look) {
    oldest = std::max(oldest, shadow.oldest_cell(seat.screen, now() - seat.started_at));
    seat.pass(100ms);
  }
  return oldest;
}

void measure(const Trial& trial) {
  Seat seat{{.size = trial.size, .manners = {.background = trial.background}, .link = trial.link}};
  seat.await("QUIT");
  seat.pass(1500ms);
  seat.down.longest_wait = {};
  seat.start_game();
  const Meter meter{seat};
  const std::vector<Duration> latencies = sweep_and_fire(seat, 10s, (trial.size.rows + 6) / 22);
  std::printf("%4dx%-3d %7d %7.0f %-8s %9.1f %10.0f %8.0f", trial.size.columns, trial.size.rows,
              trial.link.kilobits_per_second, milliseconds(trial.link.round_trip),
              trial.background.empty() ? "painted" : "dark", meter.frames_per_second(),
              milliseconds(seat.down.longest_wait), milliseconds(quantile(latencies)));
  seat.hang_up();
  std::printf(" %14.0f\n", milliseconds(oldest_cell_in_demo(trial)));
}

void measure_through_ssh(const Trial& trial) {
  const SshServer server;
  Relay relay{server.port(), trial.link};
  Seat seat{{.command = server.ssh(relay.port(), "invaders --seed 1"), .size = trial.size}};
  seat.await("QUIT");
  seat.pass(1500ms);
  relay.longest_wait = Duration{};
  seat.start_game();
  const Meter meter{seat};
  const std::vector<Duration> latencies = sweep_and_fire(seat, 10s, (trial.size.rows + 6) / 22);
  std::printf("%4dx%-3d %7d %7.0f %-8s %9.1f %10.0f %8.0f\n", trial.size.columns, trial.size.rows,
              trial.link.kilobits_per_second, milliseconds(trial.link.round_trip), "real ssh",
              meter.frames_per_second(), milliseconds(relay.longest_wait),
              milliseconds(quantile(latencies)));
}

} // namespace

void links() {
  std::printf("%8s %7s %7s %-8s %9s %10s %8s %14s\n", "size", "kbit/s", "RTT ms", "sky", "frames/s",
              "queue ms", "key ms", "oldest cell ms");
  for (const Trial& trial :
       {Trial{{80, 24}, {50ms, 32}}, Trial{{80, 24}, {50ms, 64}}, Trial{{80, 24}, {50ms, 64}, ""},
        Trial{{200, 60}, {50ms, 256}}, Trial{{200, 60}, {50ms, 256}, ""},
        Trial{{133, 41}, {120ms, 1000}}, Trial{{200, 60}, {200ms, 0}}}) {
    measure(trial);
  }
  measure_through_ssh({{80, 24}, {50ms, 64}});
  measure_through_ssh({{200, 60}, {50ms, 256}});
}

} // namespace invaders::bench
