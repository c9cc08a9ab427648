#include "invaders/app/loop.hpp"

#include "invaders/app/listen.hpp"
#include "invaders/engine/engine.hpp"
#include "invaders/platform/audio/speaker.hpp"
#include "invaders/platform/posix/signals.hpp"
#include "invaders/platform/sockets/socket_network.hpp"
#include "invaders/platform/storage/storage_thread.hpp"
#include "invaders/platform/terminal/console.hpp"
#include "invaders/screens/results.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::now;
using platform::Speaker;
using platform::Terminal;
using screens::Silence;

/// The first frame waits this long for the scores and saved games. Later they still show.
constexpr Duration first_load_timeout = 200ms;

/// The wait for the last writes, long enough for many games on a slow disk.
constexpr Duration saving_timeout = 10s;

/// Connects the engine to the terminal, the signals, the sockets, the storage thread and the
/// speaker.
class Loop {
public:
  Loop(const Startup& startup, std::optional<store::Replay> replay)
      : options_{startup.options}, storage_{startup.paths}, network_{startup.paths.data_folder},
        console_{options_.colour},
        engine_{options_, platform::random_seed(), console_, console_.claims(), *channel_, network_,
                now()} {
    follow_tmux();
    engine_.screens.on_reply(store::StorageSnapshot{{}, {}, platform::today()}, now());
    finish_requests(first_load_timeout);
    if (!startup.notice.empty()) engine_.context.notices.add(startup.notice, now());
    engine_.silence = silence();
    if (!route_ && console_.is_over_ssh() &&
        (options_.kiosk || options_.sound != sound::Setting::Off))
      engine_.context.listen_command = listen_command(startup, engine_.context.games.live_name());
    engine_.begin(std::move(replay), now());
  }

  Ending run() {
    while (running_) {
      const Instant start = now();
      engine_.silence = silence();
      engine_.run(start);
      network_.flush();
      update_sound(start);
      submit_requests();
      const Deadline deadline = engine_.wake_at(start);
      while (wait_and_read(deadline) == Woken::ByRepeat) {
      }
    }
    engine_.context.games.close();
    network_.flush();
    submit_requests();
    console_.leave();
    finish_saving();
    if (player_quit_) ending_.result = screens::share_line(engine_.context.games);
    return ending_;
  }

private:
  void finish_saving() {
    play::GameManager& games = engine_.context.games;
    bool finished = finish_requests(saving_timeout);
    if (finished && !games.unsaved().empty()) {
      games.refresh();
      finished = finish_requests(saving_timeout);
    }
    if (!finished)
      ending_.messages += "Gave up waiting for the disk; the last seconds may not be saved.\n";
    ending_.messages += engine_.context.notices.unseen();
    ending_.unsaved = games.unsaved();
  }

  [[nodiscard]] Silence silence() const {
    if (route_)
      return speaker_ && speaker_->status() >= Speaker::Status::NoDevice ? Silence::NoDevice
                                                                         : Silence::None;
    // A visitor has neither the manual nor a shell to act on advice about SSH.
    return options_.sound == sound::Setting::Off || options_.kiosk ? Silence::TurnedOff
                                                                   : Silence::OverSsh;
  }

  void submit_requests() {
    for (store::StorageRequest& request : engine_.context.games.take_requests())
      storage_.submit(std::move(request));
  }

  void take_replies() {
    for (store::StorageReply& reply : storage_.take_replies())
      engine_.screens.on_reply(std::move(reply), now());
  }

  bool finish_requests(Duration timeout) {
    submit_requests();
    const bool finished = storage_.finish(timeout);
    take_replies();
    return finished;
  }

  void update_sound(Instant time) {
    if (!route_) return;
    // The speaker starts after the first frame, so as not to delay it.
    if (!speaker_) speaker_.emplace(channel_, *route_);
    channel_->set(engine_.screens.ambience(), time);
    speaker_->set_round_trip(engine_.display.link().gauge().round_trip());
    speaker_->set_playing(engine_.screens.is_audible());
  }

  /// Someone may have attached from elsewhere.
  void follow_tmux() {
    engine_.display.facts().set_tmux_clients(console_.tmux.clients());
    const std::optional<sound::Route> route = sound_route(options_, console_.is_over_ssh());
    if (std::exchange(route_, route) != route) speaker_.reset();
  }

  enum class Woken : std::uint8_t { ByRepeat, Otherwise };

  Woken wait_and_read(Deadline deadline) {
    watches_ = {console_.terminal.input_watch(), console_.terminal.output_watch(),
                console_.tmux.watch(), platform::Watch{signals_.descriptor()},
                platform::Watch{storage_.descriptor()}};
    const std::size_t first_socket = watches_.size();
    network_.add_watches(watches_);
    platform::wait_for(watches_, deadline);
    network_.receive(std::span{watches_}.subspan(first_socket));
    const auto [input, output, tmux, signal, replies] =
        std::tuple{watches_[0], watches_[1], watches_[2], watches_[3], watches_[4]};
    const Instant time = now();
    if (output.ready) console_.terminal.flush(time);
    if (replies.ready) take_replies();
    if (tmux.ready) {
      console_.tmux.read();
      follow_tmux();
    }
    // Signals come before keys: a job that has been stopped and killed may no longer read them.
    if (const std::optional<platform::Signal> next =
            signal.ready ? signals_.next() : std::nullopt) {
      on_signal(*next);
      return Woken::Otherwise;
    }

    if (input.ready) engine_.context.games.set_today(platform::today());
    const std::optional<std::string_view> bytes = input.ready ? console_.terminal.receive() : "";
    const screens::Request request = bytes ? engine_.receive(*bytes, time) : screens::Request::Quit;
    if (request == screens::Request::Suspend) suspend();
    const bool idle = has_come(engine_.drop_at(), time);
    if (idle) ending_.messages = "Nothing was pressed for five minutes. Goodbye.\n";
    player_quit_ = bytes && request == screens::Request::Quit && !console_.blocked_since();
    running_ = request != screens::Request::Quit && !idle;
    const bool only_input =
        input.ready && std::ranges::count(watches_, true, &platform::Watch::ready) == 1;
    return running_ && only_input && engine_.took_only_repeats() ? Woken::ByRepeat
                                                                 : Woken::Otherwise;
  }

  void on_signal(platform::Signal signal) {
    using enum platform::Signal::Meaning;
    switch (signal.meaning) {
    case Resized: return engine_.redraw(now());
    case Suspend: return suspend();
    case Continued:
      return Terminal::is_in_foreground() ? reenter() : leave_during(Terminal::await_foreground);
    case End: ending_.signal = signal.number; running_ = false;
    }
  }

  void suspend() {
    if (options_.kiosk) return engine_.screens.pause(screens::PauseCause::Player, now());
    leave_during([] {
      platform::Signals::suspend_job();
      Terminal::await_foreground();
    });
  }

  /// Gives the terminal back and leaves nothing unsaved while `stop` runs, which may never return.
  void leave_during(void (*stop)()) {
    engine_.screens.pause(screens::PauseCause::Interruption, now());
    engine_.screens.exchange(now());
    network_.flush();
    console_.leave();
    // A stopped process must not be holding a lock.
    finish_requests(saving_timeout);
    if (speaker_) speaker_->finish_initialising();
    signals_.with_original_handlers(stop);
    if (Terminal::is_in_foreground()) reenter();
  }

  void reenter() {
    console_.enter(now());
    engine_.display.set_up(now());
    engine_.screens.pause(screens::PauseCause::Interruption, now());
    engine_.redraw(now());
  }

  const options::Options& options_;
  platform::Signals signals_{Terminal::restore};
  platform::RedirectedStandardError muted_;
  platform::StorageThread storage_;
  platform::SocketNetwork network_;
  std::vector<platform::Watch> watches_;
  std::shared_ptr<sound::Channel> channel_ = std::make_shared<sound::Channel>();
  std::optional<sound::Route> route_;
  std::optional<Speaker> speaker_;
  platform::Console console_;
  engine::Engine engine_;
  Ending ending_;
  bool running_ = true;
  bool player_quit_ = false; ///< And the terminal is still there to take a line.
};

} // namespace

std::optional<sound::Route> sound_route(const options::Options& options, bool over_ssh) {
  return sound::choose_route(options.sound, over_ssh, platform::environment("PULSE_SERVER"));
}

Ending play_on_terminal(const Startup& startup, std::optional<store::Replay> replay) {
  platform::Console::prepare();
  return Loop{startup, std::move(replay)}.run();
}

} // namespace invaders::app
