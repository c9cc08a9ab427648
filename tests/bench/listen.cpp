#include "bench/bench.hpp"
#include "invaders/base/text.hpp"
#include "rig/manual.hpp"
#include "rig/relay.hpp"
#include "rig/sound_server.hpp"
#include "rig/ssh_server.hpp"

#include <csignal>
#include <print>

namespace invaders::bench {
namespace {

/// From a key to the recorded sound of its shot.
Duration shot_delay(PtyClient& client, const SoundServer& speakers) {
  // A shot has steep edges, and the march has none.
  const auto hears_shot = [&] {
    const std::vector<float> samples = speakers.since(speakers.position() - 0.01).samples;
    return std::ranges::adjacent_find(samples, [](float a, float b) {
             return std::fabs(a - b) > 0.025F;
           }) != samples.end();
  };
  std::vector<Duration> delays;
  for (int shot = 0; shot < 5; ++shot) {
    client.pass(1100ms);
    client.until([&] { return !hears_shot(); }, 2s);
    const Instant pressed_at = now();
    client.type(" ");
    client.until([&] { return hears_shot(); }, 4s);
    delays.push_back(now() - pressed_at);
  }
  return quantile(delays);
}

void measure(const SshServer& server, std::string_view line) {
  const std::string player{trim(line.substr(line.find('|') + 1))};
  const SoundServer speakers{player.starts_with("pw-") ? SoundServer::Kind::PipeWire
                                                       : SoundServer::Kind::PulseAudio};
  Relay game_link{server.port(), {}};
  Relay sound_link{server.port(), {}};
  PtyClient client{{.command = server.ssh(game_link.port(), "invaders --seed=4")}};
  client.await("QUIT");
  const Process sound{
      {"sh", "-c",
       "ssh -F " + server.client_settings(sound_link.port()) + std::string{line.substr(3)}},
      speakers.environment(),
      -1};
  client.pass(1500ms);
  client.start_game();
  const Duration delay = shot_delay(client, speakers);
  game_link.silent = sound_link.silent = true;
  client.pass(1500ms);
  game_link.silent = sound_link.silent = false;
  std::println("{:6.0f} {:14.0f}   {}", milliseconds(delay),
               milliseconds(shot_delay(client, speakers)), player);
  kill(-sound.id(), SIGTERM);
}

} // namespace

void listening() {
  const SshServer server;
  std::println("key to recorded sound through ssh on loopback, ms\n{:>6} {:>14}   {}", "fresh",
               "after a stall", "player");
  const std::string recipes = examples_in("man/invaders.6", "SOUND OVER SSH").at(0);
  for (Lines lines{recipes}; const auto line = lines.next();)
    measure(server, *line);
}

} // namespace invaders::bench
