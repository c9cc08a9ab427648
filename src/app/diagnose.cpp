#include "invaders/app/diagnose.hpp"

#include "invaders/app/console.hpp"
#include "invaders/app/loop.hpp"
#include "invaders/platform/signals.hpp"
#include "invaders/platform/speaker.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::Speaker;

constexpr Duration terminal_patience = 1500ms;
constexpr Duration sound_patience = 4s;
constexpr Duration sound_check_interval = 10ms;

void examine_terminal(const Options& options, Diagnosis& diagnosis) {
  // A signal waits until the terminal has been given back, which is soon.
  const platform::Signals signals{platform::Terminal::give_back};
  Console console{options};
  const Instant deadline = platform::now() + terminal_patience;
  std::vector<input::Event> events;
  for (bool connected = true;
       connected && !console.link().answers() && platform::now() < deadline;) {
    platform::Watch input = platform::Terminal::input_watch();
    platform::wait_for({&input, 1}, deadline);
    events.clear();
    connected = console.receive(input.ready, platform::now(), events);
  }
  diagnosis.description_name = console.curses().description().name;
  diagnosis.size = console.size();
  diagnosis.colours = console.curses().description().colours;
  diagnosis.look = console.facts().look();
  diagnosis.dark_background = console.facts().has_dark_background();
  diagnosis.block_width = console.facts().block_width();
  diagnosis.key_releases = console.facts().has_keyboard_protocol();
  if (console.link().answers()) diagnosis.round_trip = console.link().gauge().round_trip();
}

std::optional<std::string> find_sound_device(sound::Route route) {
  const platform::MutedStandardError muted;
  const Speaker speaker{std::make_shared<sound::Channel>(), route};
  const Instant deadline = platform::now() + sound_patience;
  while (speaker.status() == Speaker::Status::Opening && platform::now() < deadline)
    platform::wait_for({}, platform::now() + sound_check_interval);
  return speaker.status() == Speaker::Status::Ready ? std::optional{speaker.device_name()}
                                                    : std::nullopt;
}

} // namespace

Diagnosis diagnose(const Options& options) {
  Diagnosis diagnosis;
  diagnosis.terminal_name = require_terminal();
  examine_terminal(options, diagnosis);
  diagnosis.sound_wish = options.sound;
  diagnosis.route = sound_route(options);
  if (diagnosis.route) diagnosis.sound_device = find_sound_device(*diagnosis.route);
  return diagnosis;
}

} // namespace invaders::app
