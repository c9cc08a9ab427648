#include "invaders/app/loop.hpp"

#include "invaders/app/console.hpp"
#include "invaders/app/hiccups.hpp"
#include "invaders/app/session.hpp"
#include "invaders/platform/keeper.hpp"
#include "invaders/platform/signals.hpp"
#include "invaders/platform/speaker.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::Speaker;

/// The first frame waits this long to know of scores and saved games; later news still shows.
constexpr Duration first_look_patience = 200ms;

/// For the last writes, when many games end at once on a slow disk.
constexpr Duration saving_patience = 10s;

void keep_earlier(std::optional<Instant>& earliest, std::optional<Instant> other) {
  if (other && (!earliest || *other < *earliest)) earliest = other;
}

class Loop {
public:
  Loop(const Startup& startup, std::optional<store::Replay> replay)
      : options_{&startup.options}, keeper_{startup.places}, session_{startup.options,
                                                                      platform::random_seed(),
                                                                      *channel_, platform::now()},
        console_{startup.options}, route_{sound_route(startup.options, console_.is_over_ssh())} {
    session_.on_news(store::Shelf{{}, {}, platform::today()}, platform::now());
    finish_chores(first_look_patience);
    const Instant now = platform::now();
    if (!startup.notice.empty()) session_.on_news(store::news::Notice{startup.notice}, now);
    session_.set_circumstances(circumstances());
    session_.begin(std::move(replay), now);
    session_.on_resize(console_.size(), now);
  }

  Ending run() {
    while (running_) {
      const Instant now = platform::now();
      advance(now);
      session_.set_circumstances(circumstances());
      console_.set_needs(session_.reporting(), session_.is_running(), session_.wants_ascii(), now);
      draw(now);
      update_sound(now);
      submit_chores();
      wait_and_read(now);
    }
    session_.end();
    submit_chores();
    console_.leave();
    if (!finish_chores(saving_patience))
      ending_.last_words += "Gave up waiting for the disk; the last seconds may not be saved.\n";
    ending_.last_words += session_.unseen_notice();
    return ending_;
  }

private:
  [[nodiscard]] Circumstances circumstances() const {
    Silence silence = options_->sound == sound::Wish::Off ? Silence::Wished : Silence::OverSsh;
    if (route_)
      silence = speaker_ && speaker_->status() >= Speaker::Status::NoDevice ? Silence::NoDevice
                                                                            : Silence::None;
    // A visitor has neither the manual nor a shell to act on the advice.
    if (options_->kiosk && silence == Silence::OverSsh) silence = Silence::Wished;
    return {silence, console_.facts().has_key_releases(), console_.is_multiplexed()};
  }

  [[nodiscard]] render::Look look() const { return console_.style().look; }

  void submit_chores() {
    for (store::Chore& chore : session_.take_chores())
      keeper_.submit(std::move(chore));
  }

  void take_news() {
    for (store::News& news : keeper_.take_news())
      session_.on_news(std::move(news), platform::now());
  }

  bool finish_chores(Duration patience) {
    submit_chores();
    const bool finished = keeper_.finish(patience);
    take_news();
    return finished;
  }

  void advance(Instant now) {
    if (hiccups_.gives_up(now)) console_.forget_answers(now);
    // The tick on which the answers return must not make up for the time held.
    if (hiccups_.is_holding()) session_.hold_still(now);
    if (hiccups_.observe(console_.silent_from(), now)) {
      session_.pause(PauseCause::SilentLink, now);
      if (session_.screen() == Screen::Paused) console_.present_whole(session_.draw(look()), now);
    }
    if (!hiccups_.is_holding()) session_.advance(now);
  }

  /// When the next frame can go, if there is one to send and the link is open.
  [[nodiscard]] std::optional<Instant> frame_at(Instant now) const {
    const FrameNeed need = session_.frame_need();
    if (need == FrameNeed::None && !console_.is_behind()) return std::nullopt;
    const std::optional<Instant> open = console_.open_at(now, need == FrameNeed::AnswersKey);
    if (!open || need != FrameNeed::None) return open;
    return std::max(*open, last_frame_at_ + game::tick_duration);
  }

  void draw(Instant now) {
    if (frame_at(now).value_or(Instant::max()) > now) return;
    if (session_.frame_need() != FrameNeed::AnswersKey && console_.link().wants_lone_probe(now))
      return console_.send_lone_probe(now);
    console_.present(session_.draw(look()), now);
    last_frame_at_ = now;
  }

  void update_sound(Instant now) {
    if (!route_) return;
    // Only now, so that the first frame does not share the processor with it.
    if (!speaker_) speaker_.emplace(channel_, *route_);
    channel_->set(session_.ambience(), now);
    speaker_->set_round_trip(console_.link().gauge().round_trip());
    speaker_->set_playing(session_.is_audible());
  }

  void wait_and_read(Instant now) {
    std::optional<Instant> deadline = frame_at(now);
    keep_earlier(deadline, console_.input_deadline());
    keep_earlier(deadline, hiccups_.wake_at());
    keep_earlier(deadline, session_.drop_at());
    if (!hiccups_.is_holding()) keep_earlier(deadline, session_.wake_at());
    std::array watches{console_.input_watch(), console_.output_watch(), console_.tmux().watch(),
                       platform::Watch{signals_.descriptor()},
                       platform::Watch{keeper_.descriptor()}};
    platform::wait_for(watches, deadline);

    const auto& [input, output, tmux, signal, news] = watches;
    now = platform::now();
    if (output.ready) console_.flush(now);
    if (news.ready) take_news();
    if (tmux.ready) read_tmux();
    // Before the keys: a job that has been stopped and killed may no longer read them.
    const std::optional<platform::Signal> next = signal.ready ? signals_.next() : std::nullopt;
    if (next) {
      on_signal(*next);
    } else {
      read_input(input.ready, now);
    }
    if (now >= session_.drop_at().value_or(Instant::max())) {
      ending_.last_words = "Nothing was pressed for five minutes. Goodbye.\n";
      running_ = false;
    }
  }

  /// Someone may have attached from elsewhere.
  void read_tmux() {
    console_.read_tmux();
    const std::optional<sound::Route> route = sound_route(*options_, console_.is_over_ssh());
    if (std::exchange(route_, route) != route) speaker_.reset();
  }

  void read_input(bool readable, Instant now) {
    events_.clear();
    running_ = console_.receive(readable, now, events_);
    if (events_.empty()) return;
    if (hiccups_.on_input(now)) session_.on_link_restored(now);
    // Ticks that were due before these keys came are played without them.
    if (!hiccups_.is_holding()) session_.advance(now);
    for (const input::Event& event : events_) {
      switch (session_.on_event(event, now)) {
      case Request::Quit: running_ = false; return;
      case Request::Suspend: suspend(); break;
      case Request::Redraw: redraw(); break;
      case Request::None: break;
      }
    }
  }

  void on_signal(platform::Signal signal) {
    using enum platform::Signal::Meaning;
    switch (signal.meaning) {
    case Resized: return redraw();
    case Suspend: return suspend();
    case Continued:
      return platform::Terminal::is_in_foreground()
                 ? come_back()
                 : step_aside(platform::Terminal::await_foreground);
    case End: ending_.signal = signal.number; running_ = false;
    }
  }

  void redraw() {
    console_.start_afresh();
    session_.on_resize(console_.size(), platform::now());
  }

  void suspend() {
    session_.pause(PauseCause::Player, platform::now());
    if (options_->kiosk) return;
    step_aside([] {
      platform::Signals::suspend_job();
      platform::Terminal::await_foreground();
    });
  }

  /// Gives the terminal back and leaves nothing unsaved while `stop` runs, which may never return.
  void step_aside(void (*stop)()) {
    session_.pause(PauseCause::Player, platform::now());
    console_.leave();
    // A stopped process must not be holding a lock.
    finish_chores(saving_patience);
    if (speaker_) speaker_->finish_initialising();
    signals_.with_original_handlers(stop);
    if (platform::Terminal::is_in_foreground()) come_back();
  }

  void come_back() {
    console_.enter(platform::now());
    session_.pause(PauseCause::Player, platform::now());
    redraw();
  }

  const Options* options_;
  platform::Signals signals_{platform::Terminal::give_back};
  platform::RedirectedStandardError muted_;
  platform::Keeper keeper_;
  std::shared_ptr<sound::Channel> channel_ = std::make_shared<sound::Channel>();
  std::optional<Speaker> speaker_;
  Session session_;
  Console console_;
  std::optional<sound::Route> route_;
  Hiccups hiccups_;
  std::vector<input::Event> events_;
  Instant last_frame_at_;
  Ending ending_;
  bool running_ = true;
};

} // namespace

std::optional<sound::Route> sound_route(const Options& options, bool over_ssh) {
  return sound::choose_route(options.sound, over_ssh, platform::environment("PULSE_SERVER"));
}

Ending play_on_terminal(const Startup& startup, std::optional<store::Replay> replay) {
  prepare_for_terminal();
  return Loop{startup, std::move(replay)}.run();
}

} // namespace invaders::app
