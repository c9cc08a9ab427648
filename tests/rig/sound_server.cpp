#include "rig/sound_server.hpp"

#include <cstring>

namespace invaders::rig {
namespace {

constexpr double bytes_per_second = 44'100 * sizeof(std::int16_t);

} // namespace

SoundServer::SoundServer() {
  write_file(folder_.path("alsa.conf"), "pcm.default { type pulse }\nctl.default { type pulse }\n");
  // Without norewinds and --disable-shm, the daemon stalls or aborts now and then.
  daemon_.emplace(
      Words{"pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-L",
            "module-null-sink sink_name=tape rate=44100 channels=1 norewinds=1", "-L",
            "module-native-protocol-unix auth-anonymous=1 socket=" + folder_.path("socket")},
      Environment{{"HOME", folder()}, {"XDG_RUNTIME_DIR", folder()}}, -1);
  if (!eventually([&] { return run({"pactl", "info"}, environment()).status == 0; })) {
    throw std::runtime_error{"pulseaudio did not start"};
  }
  write_file(folder_.path("tape"), "");
  recorder_.emplace(Words{"stdbuf", "-o0", "parec", "-d", "tape.monitor", "--format=s16le",
                          "--rate=44100", "--channels=1", "--latency-msec=5"},
                    environment(), -1, folder_.path("tape"));
  if (!eventually([&] { return position() > 0; })) throw std::runtime_error{"parec did not start"};
}

Environment SoundServer::environment() const {
  return {{"PULSE_SERVER", "unix:" + folder_.path("socket")},
          {"ALSA_CONFIG_PATH", folder_.path("alsa.conf")},
          {"XDG_RUNTIME_DIR", folder()},
          {"PULSE_COOKIE", folder_.path("cookie")}};
}

double SoundServer::position() const {
  return static_cast<double>(std::filesystem::file_size(folder_.path("tape"))) / bytes_per_second;
}

test::Recording SoundServer::since(double position) const {
  const std::string bytes = read_file(folder_.path("tape"));
  test::Recording recording;
  for (auto at = static_cast<std::size_t>(position * bytes_per_second) / 2 * 2;
       at + 1 < bytes.size(); at += 2) {
    std::int16_t sample = 0;
    std::memcpy(&sample, &bytes[at], sizeof sample);
    recording.samples.push_back(static_cast<float>(sample) / 32768);
  }
  return recording;
}

bool SoundServer::is_playing() const {
  return run({"pactl", "list", "sink-inputs"}, environment()).output.find("Corked: no") !=
         std::string::npos;
}

} // namespace invaders::rig
