// Session: the screens and the passing of time.
#include "invaders/app/session.hpp"

#include "invaders/render/viewport.hpp"
#include "invaders/sound/music.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;

/// Nothing on the title screen moves faster than this.
constexpr game::Ticks title_beat = 12;

constexpr Duration blind_keys_arrive_within = 100ms;

} // namespace

Session::Session(Options options, std::uint64_t entropy, sound::Channel& channel, Instant now)
    : options_{std::move(options)}, seeds_{entropy}, channel_{&channel} {
  show(Screen::Title, now);
  if (options_.task == Task::Demo) start_game(Pilot::Bot, now);
}

void Session::show(Screen screen, Instant now) {
  screen_ = screen;
  selected_ = 0;
  idle_since_ = now;
  next_beat_at_ = now + title_beat * game::tick_duration;
  guard_.lower();
  controls_.release_all();
  if (screen == Screen::Title) play_.reset();
  if (play_) play_->skip_to(now);
  need_frame(FrameNeed::AnswersKey);
}

void Session::start_game(Pilot pilot, Instant now) {
  if (pilot == Pilot::Player) options_.task = Task::Play;
  // Short enough to read off and type in again.
  const game::Setup setup = options_.setup(seeds_.below(1'000'000'000U));
  const bool attracting = pilot == Pilot::Bot && options_.task != Task::Demo;
  const bool silent = attracting || circumstances_.silence == Silence::Wished ||
                      circumstances_.silence == Silence::OverSsh;
  play_.emplace(setup, pilot, Play::Wiring{&options_, &controls_, silent ? nullptr : channel_},
                now);
  show(pilot == Pilot::Bot ? Screen::Demo : Screen::Playing, now);
}

bool Session::is_attracting() const {
  return screen_ == Screen::Demo && options_.task != Task::Demo;
}

void Session::pause(PauseCause cause, Instant now) {
  if (screen_ != Screen::Playing) return;
  pause_cause_ = cause;
  show(Screen::Paused, now);
}

void Session::on_link_restored(Instant now) {
  if (screen_ == Screen::Paused) guard_.raise(now + blind_keys_arrive_within);
}

void Session::on_resize(render::GridSize size, Instant now) {
  size_ = size;
  if (!render::is_playable(size)) pause(PauseCause::Player, now);
  need_frame(FrameNeed::Due);
}

void Session::set_circumstances(Circumstances circumstances) {
  if (circumstances != circumstances_) need_frame(FrameNeed::Due);
  circumstances_ = circumstances;
}

void Session::hold_still(Instant now) {
  if (play_) play_->skip_to(now);
}

void Session::advance(Instant now) {
  if (!render::is_playable(size_)) return;
  if (screen_ == Screen::Playing || screen_ == Screen::Demo) return advance_game(now);
  if (screen_ != Screen::Title || now < next_beat_at_) return;
  if (now - idle_since_ >= attract_after) return start_game(Pilot::Bot, now);
  next_beat_at_ = now + title_beat * game::tick_duration;
  title_time_ += title_beat;
  need_frame(FrameNeed::Due);
}

void Session::advance_game(Instant now) {
  need_frame(play_->advance(now));
  if (is_attracting() && (play_->is_over() || now - idle_since_ >= attract_for)) {
    return show(Screen::Title, now);
  }
  if (!play_->is_over()) return;
  if (screen_ == Screen::Demo) return start_game(Pilot::Bot, now);
  std::int64_t& high_score = high_scores_[static_cast<std::size_t>(options_.mode)];
  high_score = std::max(high_score, play_->match().leader().score);
  show(Screen::GameOver, now);
  guard_.raise(now + game_over_guard);
}

std::optional<Instant> Session::wake_at() const {
  if (!render::is_playable(size_)) return std::nullopt;
  if (screen_ == Screen::Playing || screen_ == Screen::Demo) return play_->wake_at();
  if (screen_ == Screen::Title) return next_beat_at_;
  return std::nullopt;
}

bool Session::is_audible() const {
  const bool in_menu = screen_ == Screen::Help || screen_ == Screen::Options;
  const bool paused =
      (in_menu ? behind_ : screen_) == Screen::Paused || !render::is_playable(size_);
  return !paused && !options_.muted && options_.volume_percent > 0;
}

sound::Ambience Session::ambience() const {
  return {.volume_percent = static_cast<std::uint8_t>(is_audible() ? options_.volume_percent : 0),
          .ufo = play_ && !is_attracting() && play_->state().ufo && screen_ != Screen::Help,
          .tension = static_cast<std::uint8_t>(tension())};
}

int Session::tension() const {
  if (!options_.music) return 0;
  if (!play_ || is_attracting()) return sound::calm_tension;
  const bool in_play = screen_ == Screen::Playing || screen_ == Screen::Demo;
  return in_play && !play_->match().is_changing_turn() ? sound::tension_of(play_->state()) : 0;
}

} // namespace invaders::app
