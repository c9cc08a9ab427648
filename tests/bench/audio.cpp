#include "bench/bench.hpp"
#include "invaders/sound/synthesizer.hpp"
#include "rig/sound_server.hpp"

#include <print>

namespace invaders::bench {
namespace {

void callback_load() {
  constexpr int rate_hz = 44'100;
  sound::Channel channel;
  sound::Synthesizer synthesizer{channel, rate_hz};
  channel.set({.volume_percent = 100, .ufo = true, .tension = 100}, {});
  std::array<float, 256> buffer{};
  std::vector<Duration> times;
  for (int round = 0; round < 20'000; ++round) {
    for (const auto kind :
         {game::EventKind::AlienKilled, game::EventKind::ShotFired, game::EventKind::ShipHit})
      channel.send({kind}, {});
    const Instant start = now();
    synthesizer.render(buffer);
    times.push_back(now() - start);
  }
  const double percent_per_second = 100.0 * rate_hz / buffer.size();
  std::println(
      "callback with every voice busy: {:.2f}% of its buffer's time (99th percentile {:.2f}%)",
      seconds(quantile(times)) * percent_per_second,
      seconds(quantile(times, 0.99)) * percent_per_second);
}

void key_to_ear() {
  const SoundServer server;
  PtyClient client{{.command = game_command({"--seed", "1"}), .environment = server.environment()}};
  client.until([&] { return server.is_playing(); });
  client.start_game();
  const auto loud = [&] { return server.since(server.position() - 0.02).peak() > 0.01; };
  const Meter meter{client};
  std::vector<Duration> delays;
  for (int shot = 0; shot < 9; ++shot) {
    // In the gap after a note of the march, with the gun ready.
    client.pass(700ms);
    client.until(loud);
    client.until([&] { return !loud(); });
    const Instant pressed_at = now();
    client.type(" ");
    eventually(loud, 100ms);
    delays.push_back(now() - pressed_at);
  }
  std::println("key to recorded sound: {:.1f} ms; CPU with sound on: {:.2f}%",
               milliseconds(quantile(delays)), meter.processor_percent());

  client.type("p");
  client.pass(1s);
  const long before = client.process->wake_ups();
  client.pass(10s);
  std::println("paused, with sound on: {:.1f} wake-ups a second",
               static_cast<double>(client.process->wake_ups() - before) / 10);
}

} // namespace

void audio() {
  callback_load();
  key_to_ear();
}

} // namespace invaders::bench
