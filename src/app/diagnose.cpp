#include "invaders/app/diagnose.hpp"

#include "invaders/app/console.hpp"
#include "invaders/app/loop.hpp"
#include "invaders/platform/files.hpp"
#include "invaders/platform/signals.hpp"
#include "invaders/platform/speaker.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::Speaker;

constexpr Duration terminal_patience = 3s;
constexpr Duration sound_check_interval = 10ms;

void examine_terminal(const Options& options, Diagnosis& diagnosis) {
  // A signal waits until the terminal has been given back, which is soon.
  const platform::Signals signals{platform::Terminal::give_back};
  Console console{options};
  const Instant deadline = platform::now() + terminal_patience;
  std::vector<input::Event> events;
  for (bool connected = true;
       connected && console.awaits_answers() && platform::now() < deadline;) {
    platform::Watch input = console.input_watch();
    platform::wait_for({&input, 1}, deadline);
    events.clear();
    connected = console.receive(input.ready, platform::now(), events);
  }
  diagnosis.description_name = console.description().name;
  diagnosis.size = console.size();
  diagnosis.colours = console.facts().colours();
  diagnosis.look = console.facts().look(options.ascii);
  diagnosis.dark_background = console.facts().palette().sky == render::Palette::Sky::Background;
  diagnosis.block_width = console.facts().block_width();
  diagnosis.tmux_takes_utf8 = console.tmux().clients().value_or(input::TmuxClients{}).take_utf8;
  diagnosis.key_releases = console.facts().has_key_releases();
  if (console.link().answers()) diagnosis.round_trip = console.link().gauge().round_trip();
  diagnosis.multiplexed = console.is_multiplexed();
  diagnosis.route = sound_route(options, console.is_over_ssh());
}

/// libjack has its database mapped only while it is using it.
std::string jack_folder_in_use() {
  constexpr std::size_t limit_bytes = std::size_t{1} << 20U;
  const std::string maps = platform::read_file("/proc/self/maps", limit_bytes).value_or("");
  const std::size_t name = maps.find("/jack_db-");
  if (name == std::string::npos) return {};
  const std::size_t start = maps.rfind(' ', name) + 1;
  return maps.substr(start, maps.find('/', name + 1) - start);
}

void examine_sound(Diagnosis& diagnosis) {
  platform::OutputBuffer complaints;
  const platform::RedirectedStandardError redirected{complaints.descriptor()};
  // A signal waits too: libjack must not be cut off.
  const platform::Signals signals{[] {}};
  Speaker speaker{std::make_shared<sound::Channel>(), diagnosis.route.value()};
  speaker.set_round_trip(diagnosis.round_trip.value_or(0ms));
  while (speaker.status() == Speaker::Status::Opening)
    platform::wait_for({}, platform::now() + sound_check_interval);
  if (speaker.status() == Speaker::Status::Ready) diagnosis.sound_device = speaker.device_name();
  diagnosis.sound_hangs = speaker.status() == Speaker::Status::Hanging;
  if (diagnosis.sound_hangs) diagnosis.locked_jack_folder = jack_folder_in_use();
  complaints.take(diagnosis.sound_complaints);
}

} // namespace

Diagnosis diagnose(const Options& options) {
  prepare_for_terminal();
  Diagnosis diagnosis;
  diagnosis.terminal_name = require_terminal();
  examine_terminal(options, diagnosis);
  diagnosis.sound_wish = options.sound;
  if (diagnosis.route) examine_sound(diagnosis);
  return diagnosis;
}

} // namespace invaders::app
