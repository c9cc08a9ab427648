// Session: the screens, the games and the passing of time.
#include "invaders/app/session.hpp"

#include "invaders/render/viewport.hpp"
#include "invaders/sound/music.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using store::Stage;

/// Nothing on the title screen moves faster than this.
constexpr game::Ticks title_beat = 12;

/// Other windows finish games and lose their links while the title screen stands.
constexpr game::Ticks look_interval = 10 * title_beat;

constexpr Duration blind_keys_arrive_within = 100ms;

} // namespace

Session::Session(Options options, std::uint64_t entropy, sound::Channel& channel, Instant now)
    : options_{std::move(options)}, random_{entropy}, channel_{&channel}, touched_at_{now} {
  show(Screen::Title, now);
}

void Session::begin(std::optional<store::Replay> replay, Instant now) {
  replay_ = std::move(replay);
  if (replay_) start_game(Pilot::Replay, now);
  if (options_.task == Task::Demo) start_game(Pilot::Bot, now);
}

void Session::end() {
  put_game_away();
}

void Session::show(Screen screen, Instant now) {
  if (screen == Screen::Title) put_game_away();
  if (screen == Screen::Playing) ledger_.keep(*play_, Stage::Playing);
  if (screen == Screen::Paused && screen_ == Screen::Playing) ledger_.keep(*play_, Stage::Paused);
  if (screen == Screen::Title || screen == Screen::GameOver) ledger_.ask(store::chore::Look{});
  notices_.drop_seen();
  screen_ = screen;
  selected_ = 0;
  shown_at_ = now;
  next_beat_at_ = now + title_beat * game::tick_duration;
  guard_.lower();
  controls_.release_all();
  if (play_) play_->skip_to(now);
  need_frame(FrameNeed::AnswersKey);
}

void Session::start_game(Pilot pilot, Instant now) {
  const store::Date today = ledger_.shelf().today;
  store::Label label{options_.setup(random_.next(), today), random_.next(),
                     pilot == Pilot::Player ? options_.name : "bot", today};
  if (pilot == Pilot::Player && !options_.seed)
    label.ranking = options_.daily ? store::Ranking::Daily : store::Ranking::AllTime;
  take_up(store::Recording{pilot == Pilot::Replay ? replay_->header.label : label}, pilot);
  show(pilot == Pilot::Bot || pilot == Pilot::Attract ? Screen::Demo : Screen::Playing, now);
}

void Session::take_up(store::Recording recording, Pilot pilot) {
  put_game_away();
  const bool silent = pilot == Pilot::Attract || circumstances_.silence == Silence::Wished;
  Play::Wiring wiring{&options_, &controls_, silent ? nullptr : channel_, {}};
  if (replay_) wiring.replay = replay_->commands;
  play_.emplace(std::move(recording), pilot, wiring);
  game_booked_ = false;
}

void Session::put_game_away() {
  if (play_ && !game_booked_) {
    // Nobody could come back for an anonymous visitor's game, so its score counts as it stands.
    if (options_.is_anonymous()) play_->rename(name_field_.name());
    ledger_.keep(*play_, options_.is_anonymous() ? Stage::Finished : Stage::Paused);
  }
  play_.reset();
}

void Session::end_game(Instant now) {
  const bool wants_name =
      options_.is_anonymous() && screen_ != Screen::Naming && ledger_.ranks(play_->recording());
  if (!wants_name) {
    if (options_.is_anonymous()) play_->rename(name_field_.name());
    ledger_.keep(*play_, Stage::Finished);
    game_booked_ = true;
  }
  const bool from_play = screen_ == Screen::Playing;
  show(wants_name ? Screen::Naming : Screen::GameOver, now);
  if (from_play) guard_.raise(now + game_over_guard);
}

void Session::on_news(store::News news, Instant now) {
  need_frame(FrameNeed::Due);

  if (auto* shelf = std::get_if<store::Shelf>(&news)) {
    // RESUME may come or go at the top; the cursor stays on its item, unless it is at the top too.
    const std::size_t count_before = items().size();
    ledger_.restock(std::move(*shelf));
    if (selected_ > 0) selected_ = selected_ + items().size() - count_before;
    if (chosen_save_ >= ledger_.shelf().saved_games.size()) chosen_save_ = 0;
  } else if (auto* recording = std::get_if<store::Recording>(&news)) {
    resuming_ = false;
    take_up(std::move(*recording), Pilot::Player);
    pause_cause_ = PauseCause::Resumed;
    show(Screen::Paused, now);
  } else if (const auto* lost = std::get_if<store::news::Lost>(&news)) {
    if (!std::exchange(resuming_, false) &&
        !(play_ && play_->recording().label().id == lost->game_id))
      return;
    play_.reset();
    show(Screen::Title, now);
    guard_.raise(now + game_over_guard);
    notices_.add(lost->cause, now);
  } else {
    notices_.add(std::get<store::news::Notice>(news).text, now);
  }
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
  // A saved game must not be hidden behind a demo.
  const bool idle = now - std::max(shown_at_, touched_at_) >= attract_after;
  if (idle && ledger_.shelf().saved_games.empty()) return start_game(Pilot::Attract, now);
  next_beat_at_ = now + title_beat * game::tick_duration;
  title_time_ += title_beat;
  if (title_time_ % look_interval == 0) ledger_.ask(store::chore::Look{});
  need_frame(FrameNeed::Due);
}

void Session::advance_game(Instant now) {
  need_frame(play_->advance(now));
  notices_.drop_old(now);
  if (is_piloted_by(Pilot::Attract) && (play_->is_over() || now - shown_at_ >= attract_for))
    return show(Screen::Title, now);
  if (!play_->is_over()) {
    if (!options_.is_anonymous()) ledger_.keep_if_due(*play_);
    return;
  }
  if (screen_ == Screen::Demo) return start_game(Pilot::Bot, now);
  end_game(now);
}

std::optional<Instant> Session::wake_at() const {
  if (!render::is_playable(size_)) return std::nullopt;
  if (screen_ == Screen::Playing || screen_ == Screen::Demo) return play_->wake_at();
  if (screen_ == Screen::Title) return next_beat_at_;
  return std::nullopt;
}

std::optional<Instant> Session::drop_at() const {
  return options_.kiosk ? std::optional{touched_at_ + kiosk_idle_limit} : std::nullopt;
}

Reporting Session::reporting() const {
  if (screen_ != Screen::Playing || !is_piloted_by(Pilot::Player)) return Reporting::Clicks;
  return controls_.follows_pointer() ? Reporting::Motion : Reporting::Keys;
}

bool Session::is_audible() const {
  const bool in_menu = screen_ == Screen::Help || screen_ == Screen::Options;
  const bool paused =
      (in_menu ? behind_ : screen_) == Screen::Paused || !render::is_playable(size_);
  return !paused && !options_.muted && options_.volume_percent > 0;
}

sound::Ambience Session::ambience() const {
  const bool running = screen_ == Screen::Playing || screen_ == Screen::Demo;
  sound::Ambience ambience{
      .volume_percent = static_cast<std::uint8_t>(is_audible() ? options_.volume_percent : 0)};
  int tension = !play_ || is_piloted_by(Pilot::Attract) ? sound::calm_tension : 0;
  if (running && play_->is_heard() && !play_->match().is_changing_turn()) {
    ambience.ufo = play_->state().ufo.has_value();
    tension = sound::tension_of(play_->state());
  }
  ambience.tension = static_cast<std::uint8_t>(options_.music ? tension : 0);
  return ambience;
}

} // namespace invaders::app
