#include "invaders/app/loop.hpp"

#include "invaders/app/console.hpp"
#include "invaders/app/session.hpp"
#include "invaders/platform/signals.hpp"
#include "invaders/platform/speaker.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::Speaker;

/// With answers this overdue the game holds still, and then pauses.
constexpr Duration hold_after = 300ms;
constexpr Duration pause_after = 2s;

/// Keys get through but the answers do not: after this long they count as lost.
constexpr Duration answers_lost_after = 500ms;

void keep_earlier(std::optional<Instant>& earliest, std::optional<Instant> other) {
  if (other && (!earliest || *other < *earliest)) earliest = other;
}

class Loop {
public:
  explicit Loop(const Options& options)
      : console_{options}, route_{sound_route(options)},
        sound_wished_{options.sound != sound::Wish::Off}, session_{options, platform::random_seed(),
                                                                   *channel_, platform::now()} {
    session_.on_resize(console_.size(), platform::now());
  }

  std::optional<int> run() {
    while (running_) {
      const Instant now = platform::now();
      advance(now);
      session_.set_circumstances({silence(), console_.facts().has_keyboard_protocol()});
      draw(now);
      update_sound(now);
      wait_and_read(now);
    }
    return ending_signal_;
  }

private:
  [[nodiscard]] Duration silent_for(Instant now) const {
    return now - console_.silent_from().value_or(now);
  }

  [[nodiscard]] Silence silence() const {
    if (!route_) return sound_wished_ ? Silence::OverSsh : Silence::Wished;
    return speaker_ && speaker_->status() == Speaker::Status::NoDevice ? Silence::NoDevice
                                                                       : Silence::None;
  }

  void advance(Instant now) {
    if (give_up_answers_at_ && now >= *give_up_answers_at_) console_.forget_answers(now);
    const Duration silent = silent_for(now);
    if (silent < pause_after) link_lost_ = false;
    if (!link_lost_ || (give_up_answers_at_ && now >= *give_up_answers_at_))
      give_up_answers_at_.reset();

    // The tick on which the answers return must not make up for the time held.
    if (std::exchange(holding_, silent >= hold_after) || holding_) session_.hold_still(now);
    if (!holding_) session_.advance(now);
    if (silent >= pause_after && !std::exchange(link_lost_, true)) {
      session_.pause(PauseCause::SilentLink, now);
      if (session_.screen() == Screen::Paused)
        console_.present_whole(session_.draw(console_.facts().look()), now);
    }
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
    console_.present(session_.draw(console_.facts().look()), now);
    last_frame_at_ = now;
  }

  void update_sound(Instant now) {
    if (!route_) return;
    // Only now, so that the first frame does not share the processor with it.
    if (!speaker_) speaker_.emplace(channel_, *route_);
    channel_->set(session_.ambience(), now);
    speaker_->set_round_trip(console_.link().round_trip());
    speaker_->set_playing(session_.is_audible());
  }

  void wait_and_read(Instant now) {
    std::optional<Instant> deadline = frame_at(now);
    keep_earlier(deadline, console_.input_deadline());
    keep_earlier(deadline, give_up_answers_at_);
    if (!holding_) {
      keep_earlier(deadline, session_.wake_at());
    } else if (!link_lost_) {
      keep_earlier(deadline, now + pause_after - silent_for(now));
    }
    std::array watches{platform::Terminal::input_watch(), console_.output_watch(),
                       platform::Watch{signals_.descriptor()}};
    platform::wait_for(watches, deadline);

    const auto& [input, output, signal] = watches;
    now = platform::now();
    if (output.ready) console_.flush(now);
    read_input(input.ready, now);
    while (signal.ready && running_) {
      const std::optional<platform::Signal> next = signals_.next();
      if (!next) break;
      on_signal(*next);
    }
  }

  void read_input(bool readable, Instant now) {
    events_.clear();
    running_ = console_.receive(readable, now, events_);
    if (events_.empty()) return;
    if (link_lost_ && !give_up_answers_at_) {
      session_.on_link_restored(now);
      give_up_answers_at_ = now + answers_lost_after;
    }
    // Ticks that were due before these keys came are played without them.
    if (!holding_) session_.advance(now);
    for (const input::Event& event : events_) {
      switch (session_.on_event(event, now)) {
      case Request::Quit: running_ = false; return;
      case Request::Suspend: return suspend();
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
      if (!std::exchange(came_back_, false)) come_back();
      return;
    case End: ending_signal_ = signal.number; running_ = false;
    }
  }

  void redraw() {
    console_.start_afresh();
    session_.on_resize(console_.size(), platform::now());
  }

  void suspend() {
    session_.pause(PauseCause::Player, platform::now());
    console_.leave();
    platform::suspend_job();
    come_back();
    came_back_ = true;
  }

  void come_back() {
    console_.enter(platform::now());
    session_.pause(PauseCause::Player, platform::now());
    redraw();
  }

  platform::Signals signals_{platform::Terminal::give_back};
  platform::MutedStandardError muted_;
  std::shared_ptr<sound::Channel> channel_ = std::make_shared<sound::Channel>();
  std::optional<Speaker> speaker_; ///< Closed after the terminal has been given back.
  Console console_;
  std::optional<sound::Route> route_;
  bool sound_wished_;
  Session session_;
  std::vector<input::Event> events_;
  Instant last_frame_at_;
  std::optional<Instant> give_up_answers_at_;
  std::optional<int> ending_signal_;
  bool running_ = true;
  bool holding_ = false;
  bool link_lost_ = false;
  bool came_back_ = false; ///< The SIGCONT that follows has nothing left to do.
};

bool is_over_ssh() {
  return !(platform::environment("SSH_CONNECTION") + platform::environment("SSH_CLIENT") +
           platform::environment("SSH_TTY"))
              .empty();
}

} // namespace

std::optional<sound::Route> sound_route(const Options& options) {
  return sound::choose_route(options.sound, is_over_ssh(), platform::environment("PULSE_SERVER"));
}

std::optional<int> play_on_terminal(const Options& options) {
  require_terminal();
  return Loop{options}.run();
}

} // namespace invaders::app
