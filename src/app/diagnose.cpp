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

/// Waits for the terminal, and returns whether anything came; nothing after a hang-up.
std::optional<bool> read_answers(platform::Console& console, display::Display& display,
                                 Instant deadline) {
  platform::Watch input = console.terminal.input_watch();
  platform::wait_for({&input, 1}, deadline);
  const std::optional<std::string_view> bytes = input.ready ? console.terminal.receive() : "";
  if (!bytes) return std::nullopt;
  std::vector<input::Event> events;
  display.receive(*bytes, platform::now(), events);
  return !events.empty();
}

/// When the answers to a steady stream of probes come.
std::vector<Instant> time_answers(platform::Console& console, display::Display& display) {
  constexpr int probe_count = 60;
  constexpr Duration probe_interval = 6ms;
  std::vector<Instant> arrivals;
  const Instant start = platform::now();
  for (int sent = 0; sent < probe_count || display.link().answers_owed() > 0;) {
    const Instant next = start + (sent < probe_count ? sent * probe_interval : terminal_timeout);
    const std::optional<bool> came = read_answers(console, display, next);
    if (!came) break;
    if (*came) arrivals.push_back(platform::now());
    if (platform::now() < next) continue;
    if (sent++ == probe_count) break;
    display.send_lone_probe(platform::now());
  }
  return arrivals;
}

void examine_terminal(const options::Options& options, Diagnosis& diagnosis) {
  // A signal waits until the terminal has been given back, which is soon.
  const platform::Signals signals{platform::Terminal::restore};
  platform::Console console{options.colour};
  display::Display display{console, console.claims(), options.glyphs};
  display::TerminalFacts& facts = display.facts();
  facts.set_tmux_clients(console.tmux.clients());
  display.set_up(platform::now());
  const Instant deadline = platform::now() + terminal_timeout;
  for (bool is_open = true; is_open && (!display.link().answers() || facts.answers_owed() > 0) &&
                            platform::now() < deadline;)
    is_open = read_answers(console, display, deadline).has_value();
  diagnosis = {console.claims(), facts, console.terminfo.name, display.size(),
               options.glyphs_for(facts.kind()).value_or(options.glyphs)};
  if (display.link().answers()) diagnosis.round_trip = display.link().gauge().round_trip();
  if (diagnosis.round_trip && console.is_over_ssh() && !facts.is_multiplexed())
    diagnosis.has_ssh_beat = comes_on_ssh_beat(time_answers(console, display));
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
