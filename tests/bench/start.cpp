#include "bench/bench.hpp"
#include "rig/sound_server.hpp"

#include <csignal>
#include <print>

namespace invaders::bench {

void start_and_end() {
  std::println("{:22} {:>15} {:>9} {:>13}", "sound", "first frame ms", "quit ms", "resident MiB");
  const SoundServer server;
  for (const std::string sound : {"off", "on", "on, server frozen"}) {
    if (sound.ends_with("frozen")) server.signal(SIGSTOP);
    std::vector<Duration> starts;
    std::vector<Duration> ends;
    long resident_kib = 0;
    for (int round = 0; round < 11; ++round) {
      PtyClient client{{.command = game_command({"--sound", sound == "off" ? "off" : "on"}),
                        .environment = server.environment()}};
      client.await("QUIT");
      starts.push_back(now() - client.started_at);
      client.start_game();
      client.pass(300ms);
      resident_kib = std::max(resident_kib, client.process->figure("status", "VmHWM:"));
      const Instant quit_at = now();
      client.type("\x03");
      client.await_status();
      ends.push_back(now() - quit_at);
    }
    std::println("{:22} {:15.1f} {:9.1f} {:13.1f}", sound, milliseconds(quantile(starts)),
                 milliseconds(quantile(ends)), static_cast<double>(resident_kib) / 1024);
  }
}

} // namespace invaders::bench
