#include "invaders/app/listen.hpp"

#include "invaders/platform/posix/signals.hpp"
#include "invaders/platform/posix/standard_output.hpp"
#include "invaders/platform/sockets/socket_network.hpp"
#include "invaders/play/listener.hpp"

#include <algorithm>

namespace invaders::app {
namespace {

using platform::now;

/// A kiosk's visitor with no game to hear is dropped after this long.
constexpr std::chrono::minutes kiosk_idle_limit{30};

bool is_plain(std::string_view word) {
  return !word.starts_with('-') && std::ranges::all_of(word, [](char letter) {
    return (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') ||
           (letter >= '0' && letter <= '9') || std::string_view{"-_./"}.contains(letter);
  });
}

} // namespace

/// The command is for pasting into a shell, so any word that a shell would act on gives way to a
/// placeholder.
std::string listen_command(const Startup& startup, const std::string& live_name) {
  const options::Options& options = startup.options;
  const auto word = [](const std::string& text, const char* placeholder) {
    return is_plain(text) ? text : placeholder;
  };
  if (options.kiosk)
    return "ssh " + word(platform::login_name(), "USER") + "@HOST listen" +
           (options.is_anonymous() ? ' ' + live_name.substr(1) : "");
  return "ssh HOST invaders --listen" +
         (startup.name_was_given ? " --name " + word(options.name, "NAME") : "") +
         (startup.folder_was_given ? " --data-dir " + word(options.data_folder, "DIR") : "");
}

std::optional<int> listen(const Startup& startup, void (*complain)(std::string_view)) {
  const platform::StandardOutput output;
  if (output.is_terminal())
    throw options::UsageError{
        "--listen writes WAV: pipe it into a player, such as ffplay -nodisp -fflags nobuffer -"};
  platform::Signals signals{[] {}};
  platform::SocketNetwork network{startup.paths.data_folder};
  play::Listener listener{network, startup.options, platform::random_seed(), now()};
  std::vector<platform::Watch> watches;
  for (bool is_open = platform::StandardOutput::write(sound::WavStream::header()); is_open;) {
    is_open = platform::StandardOutput::write(listener.exchange(now(), output.unread_bytes()));
    complain(listener.take_complaint());
    network.flush();
    const Deadline drop_at = startup.options.kiosk
                                 ? std::optional{listener.had_game_at() + kiosk_idle_limit}
                                 : std::nullopt;
    if (has_come(drop_at, now())) throw std::runtime_error{"nothing was played for half an hour"};
    watches = {{signals.descriptor()}, output.closing_watch()};
    network.add_watches(watches);
    if (is_open) platform::wait_for(watches, earliest({listener.wake_at(), drop_at}));
    network.receive(std::span{watches}.subspan(2));
    is_open = is_open && !watches[1].ready;
    const std::optional<platform::Signal> signal = watches[0].ready ? signals.next() : std::nullopt;
    if (signal && signal->meaning == platform::Signal::Meaning::End) return signal->number;
    if (signal && signal->meaning == platform::Signal::Meaning::Suspend)
      signals.with_original_handlers(platform::Signals::suspend_job);
  }
  return std::nullopt;
}

} // namespace invaders::app
