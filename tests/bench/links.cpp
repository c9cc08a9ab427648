#include "bench/bench.hpp"
#include "invaders/base/utf8.hpp"

#include "invaders/display/canvas.hpp"
#include "invaders/play/game.hpp"
#include "invaders/play/simulate.hpp"
#include "invaders/render/world.hpp"
#include "rig/relay.hpp"
#include "rig/ssh_server.hpp"

#include <future>
#include <print>

namespace invaders::bench {
namespace {

/// One that has sextants, so that `auto` has to fall back.
constexpr const char* fine_terminal = "VTE(7600)";

struct Trial {
  render::GridSize size;
  LinkSpec link;
  std::string background = "0/0/0";
};

/// Plays the same game as a `--demo` in step with it, to know what each cell should show.
class Shadow {
public:
  Shadow(game::Setup setup, render::GridSize size, render::Look look)
      : game_{store::Recording{{setup}}, play::bot_source(), game::ticks_per_second}, size_{size},
        look_{look} {
    game_.skip_to({});
  }

  /// The age of the oldest cell below the HUD: the time since its glyph was last the right one.
  Duration oldest_cell(const Emulator& screen, Duration game_time) {
    while (tick_ < game_time / game::tick_duration && !game_.is_over())
      step();
    game::Ticks oldest = 0;
    for (int index = size_.columns; index < size_.columns * size_.rows; ++index) {
      const auto& seen = last_seen_[static_cast<std::size_t>(index)];
      const auto match =
          seen.find(screen.cell({index % size_.columns, index / size_.columns}).glyph);
      // A look may catch a frame half arrived, so an earlier look at the cell counts too.
      game::Ticks& right_at = right_at_[static_cast<std::size_t>(index)];
      if (match != seen.end()) right_at = std::max(right_at, match->second);
      oldest = std::max(oldest, tick_ - right_at);
    }
    return oldest * game::tick_duration;
  }

private:
  void step() {
    game_.advance(Instant{} + ++tick_ * game::tick_duration);
    scene_.begin(size_, look_);
    game_.draw(scene_);
    render::draw_hud(scene_, game_.match(), {});
    canvas_.paint(scene_);
    std::size_t index = 0;
    for (const render::Cell& cell : canvas_.cells({{}, size_.columns * size_.rows}))
      last_seen_[index++][static_cast<char32_t>(cell.glyph)] = tick_;
  }

  play::Game game_;
  render::GridSize size_;
  render::Look look_;
  game::Ticks tick_ = 0;
  render::Scene scene_;
  display::Canvas canvas_;
  std::vector<game::Ticks> right_at_ =
      std::vector<game::Ticks>(static_cast<std::size_t>(size_.columns * size_.rows));
  std::vector<std::map<char32_t, game::Ticks>> last_seen_{
      static_cast<std::size_t>(size_.columns * size_.rows)};
};

std::string describe(const Trial& trial, std::string_view how) {
  return std::format("{:4}x{:<3} {:7} {:7.0f} {:8} {:8}", trial.size.columns, trial.size.rows,
                     trial.link.kilobits_per_second, milliseconds(trial.link.round_trip),
                     trial.background.empty() ? "painted" : "dark", how);
}

/// A demo up to the bot's end or three minutes, which takes in each mode's busiest scenes.
std::string watch_demo(const Trial& trial, game::Mode mode) {
  const game::Setup setup{mode, 5};
  const Duration length =
      play::simulate({setup}, 180 * game::ticks_per_second).match().tick() * game::tick_duration -
      1s;
  PtyClient client{{.command = game_command({"--demo", "--sound=off", "--seed=5", "--mode",
                                             std::string{name_of(mode)}}),
                    .size = trial.size,
                    .traits = {.background = trial.background, .name = fine_terminal},
                    .link = trial.link}};
  // The slowest link gets no stars or sparks.
  Shadow shadow{setup, trial.size, {.decorated = trial.link.kilobits_per_second > 32}};
  client.pass(2s);
  client.down.longest_wait = {};
  std::pair<Duration, Duration> oldest; // And when.
  for (; now() - client.started_at < length; client.pass(100ms)) {
    const Duration time = now() - client.started_at;
    oldest = std::max(oldest, {shadow.oldest_cell(client.screen, time), time});
  }
  return std::format("{}{:10}{:16}{:6}", describe(trial, name_of(mode)),
                     client.down.longest_wait / 1ms, oldest.first / 1ms, oldest.second / 1s);
}

Words with_options(Words ssh, std::string_view way) {
  const std::vector<std::string_view> words = split(way, ' ');
  ssh.insert(ssh.begin() + 1, words.begin() + 1, words.end());
  return ssh;
}

/// `way` is "pty", or "ssh" and its options.
std::string play_by_keys(const Trial& trial, const std::string& way,
                         game::Mode mode = game::Mode::Classic) {
  const SshServer server;
  Relay relay{server.port(), trial.link};
  ClientSpec spec{.size = trial.size,
                  .traits = {.name = fine_terminal},
                  .link = way == "pty" ? trial.link : LinkSpec{}};
  if (way != "pty")
    spec.command = with_options(
        server.ssh(relay.port(), "invaders --seed 1 --mode " + std::string{name_of(mode)}), way);
  PtyClient client{spec};
  client.await("QUIT");
  client.pass(1500ms);
  relay.longest_wait = client.down.longest_wait = {};
  client.start_game();
  const Meter meter{client};
  const std::vector<Duration> latencies = sweep_and_fire(client, 10s);
  return std::format("{} {:9.0f} {:8.1f} {:9.1f} {:6.1f}  {}", describe(trial, name_of(mode)),
                     milliseconds(std::max(relay.longest_wait.load(), client.down.longest_wait)),
                     milliseconds(quantile(latencies)), meter.frames_per_second(),
                     meter.kilobytes_per_second(), way);
}

const Trial tiny{{80, 24}, {50ms, 32}};
const Trial small{{80, 24}, {50ms, 64}};
const Trial large{{200, 60}, {50ms, 256}};
constexpr const char* heading = "    size  kbit/s  RTT ms sky      mode    ";

} // namespace

void ssh_links() {
  std::print("{}", run({"ssh", "-V"}).output);
  const std::string no_beat = " -oIgnoreUnknown=ObscureKeystrokeTiming -oObscureKeystrokeTiming=no";
  for (const std::string& options : {std::string{}, no_beat}) {
    const SshServer server;
    PtyClient client{{.command = with_options(server.ssh(server.port(), "invaders --diagnose"),
                                              "ssh" + options)}};
    client.await_status();
    std::println("ssh{}: --diagnose {} the beat", options,
                 client.shows("ObscureKeystrokeTiming") ? "names" : "does not name");
  }
  std::println("{}  queue ms   key ms  frames/s   kB/s", heading);
  for (const Trial& trial :
       {tiny, Trial{tiny.size, {200ms, 32}}, small, large, Trial{{80, 24}, {}}}) {
    std::vector<std::future<std::string>> rows;
    for (const std::string& options :
         {std::string{}, std::string{" -C"}, no_beat, " -C" + no_beat}) {
      for (const game::Mode mode : {game::Mode::Classic, game::Mode::Remix})
        rows.push_back(std::async(std::launch::async, play_by_keys, trial, "ssh" + options, mode));
    }
    for (std::future<std::string>& row : rows)
      std::println("{}", row.get());
  }
}

void links() {
  std::println("{}  queue ms   key ms  frames/s   kB/s", heading);
  for (const Trial& trial :
       {tiny, small, large, Trial{{133, 41}, {120ms, 1000}}, Trial{{200, 60}, {200ms, 0}}})
    std::println("{}", play_by_keys(trial, "pty"));

  std::println("{}  queue ms  oldest cell ms  at s", heading);
  std::vector<std::future<std::string>> rows;
  for (const Trial& trial :
       {tiny, Trial{tiny.size, tiny.link, ""}, small, Trial{small.size, small.link, ""}, large,
        Trial{large.size, large.link, ""}}) {
    for (const game::Mode mode : game::all_modes) {
      rows.push_back(std::async(std::launch::async, watch_demo, trial, mode));
      // A game that starts late, among many, would seem to lag by that much to its end.
      std::this_thread::sleep_for(300ms);
    }
  }
  for (std::future<std::string>& row : rows)
    std::println("{}", row.get());
}

} // namespace invaders::bench
