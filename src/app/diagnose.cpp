#include "invaders/app/diagnosis.hpp"

#include "invaders/app/loop.hpp"
#include "invaders/display/display.hpp"
#include "invaders/platform/audio/speaker.hpp"
#include "invaders/platform/posix/files.hpp"
#include "invaders/platform/posix/signals.hpp"
#include "invaders/platform/terminal/console.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::Speaker;

constexpr Duration terminal_timeout = 3s;
constexpr Duration sound_check_interval = 10ms;

void examine_terminal(const options::Options& options, Diagnosis& diagnosis) {
  // A signal waits until the terminal has been given back, which is soon.
  const platform::Signals signals{platform::Terminal::restore};
  platform::Console console{options.colour};
  display::Display display{console, console.claims(), options.glyphs};
  display::TerminalFacts& facts = display.facts();
  facts.set_tmux_clients(console.tmux.clients());
  display.set_up(platform::now());
  const Instant deadline = platform::now() + terminal_timeout;
  while ((!display.link().answers() || facts.answers_owed() > 0) && platform::now() < deadline) {
    platform::Watch input = console.terminal.input_watch();
    platform::wait_for({&input, 1}, deadline);
    const std::optional<std::string_view> bytes = input.ready ? console.terminal.receive() : "";
    if (!bytes) break;
    std::vector<input::Event> events;
    display.receive(*bytes, platform::now(), events);
  }
  diagnosis = {console.claims(), facts, console.terminfo.name, display.size(), options.glyphs};
  const auto remembered = options.glyphs_by_terminal.find(facts.kind());
  if (remembered != options.glyphs_by_terminal.end() && !options.glyphs_were_asked_for)
    diagnosis.glyphs = remembered->second;
  if (display.link().answers()) diagnosis.round_trip = display.link().gauge().round_trip();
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

Diagnosis diagnose(const options::Options& options) {
  platform::Console::prepare();
  Diagnosis diagnosis;
  examine_terminal(options, diagnosis);
  diagnosis.sound_setting = options.sound;
  if (diagnosis.route) examine_sound(diagnosis);
  return diagnosis;
}

} // namespace invaders::app
