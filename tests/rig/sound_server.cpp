#include "rig/sound_server.hpp"

#include <cstring>

namespace invaders::rig {
namespace {

constexpr double bytes_per_second = 44'100 * sizeof(std::int16_t);

/// The daemon and its PulseAudio layer in one process, with no card and no D-Bus.
constexpr std::string_view pipewire_settings = R"(
context.properties = { core.daemon = true core.name = pipewire-0 support.dbus = false }
context.spa-libs = { audio.convert.* = audioconvert/libspa-audioconvert support.* = support/libspa-support }
context.modules = [
  { name = libpipewire-module-protocol-native } { name = libpipewire-module-metadata }
  { name = libpipewire-module-spa-node-factory } { name = libpipewire-module-client-node }
  { name = libpipewire-module-access } { name = libpipewire-module-adapter }
  { name = libpipewire-module-link-factory }
  { name = libpipewire-module-protocol-pulse args = { server.address = [ "unix:native" ] } }
]
context.objects = [
  { factory = metadata args = { metadata.name = default } }
  { factory = adapter args = { factory.name = support.null-audio-sink node.name = tape
                               media.class = Audio/Sink audio.position = [ MONO ] } }
]
)";

} // namespace

SoundServer::SoundServer(Kind kind) {
  write_file(folder_.path("alsa.conf"), "pcm.default { type pulse }\nctl.default { type pulse }\n");
  std::filesystem::create_directory(folder_.path("pulse"));
  const Environment own{{"HOME", folder()}, {"XDG_RUNTIME_DIR", folder()}};
  if (kind == Kind::PipeWire) {
    write_file(folder_.path("pipewire.conf"), pipewire_settings);
    daemon_.emplace(Words{"pipewire", "-c", folder_.path("pipewire.conf")}, own, -1);
    eventually([&] { return std::filesystem::exists(folder_.path("pipewire-0")); });
    // From 0.5, WirePlumber has a profile in place of that file.
    const bool has_file = std::filesystem::exists("/usr/share/wireplumber/policy.conf");
    session_manager_.emplace(has_file ? Words{"wireplumber", "-c", "policy.conf"}
                                      : Words{"wireplumber", "-p", "policy"},
                             own, -1);
  } else {
    // Without norewinds and --disable-shm, the daemon stalls or aborts now and then.
    daemon_.emplace(Words{"pulseaudio", "-n", "--exit-idle-time=-1",
                          kind == Kind::PulseAudio ? "--disable-shm" : "--enable-memfd", "-L",
                          "module-null-sink sink_name=tape rate=44100 channels=1 norewinds=1", "-L",
                          "module-native-protocol-unix auth-anonymous=1 socket=" +
                              folder_.path("pulse/native")},
                    own, -1);
  }
  const Words list_sinks{"pactl", "list", "short", "sinks"};
  if (!eventually([&] { return run(list_sinks, environment()).output.contains("tape"); }))
    throw std::runtime_error{"the sound server did not start"};
  if (kind == Kind::PipeWire)
    run({"pw-metadata", "0", "default.audio.sink", R"({"name":"tape"})", "Spa:String:JSON"}, own);
  write_file(folder_.path("tape"), "");
  recorder_.emplace(Words{"stdbuf", "-o0", "parec", "-d", "tape.monitor", "--format=s16le",
                          "--rate=44100", "--channels=1", "--latency-msec=5"},
                    environment(), -1, folder_.path("tape"));
  if (!eventually([&] { return position() > 0; })) throw std::runtime_error{"parec did not start"};
}

Environment SoundServer::environment() const {
  return {{"PULSE_SERVER", "unix:" + folder_.path("pulse/native")},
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
  return run({"pactl", "list", "sink-inputs"}, environment()).output.contains("Corked: no");
}

} // namespace invaders::rig
