#include "invaders/screens/stack.hpp"

#include "invaders/screens/choices.hpp"
#include "invaders/screens/demo.hpp"
#include "invaders/screens/lobby.hpp"
#include "invaders/screens/replay.hpp"
#include "invaders/screens/title.hpp"
#include "invaders/sound/music.hpp"

namespace invaders::screens {
namespace {

using input::Action;

/// The guard lasts longer than a keyboard's repeat delay.
constexpr std::chrono::seconds guard_time{1};

std::optional<Choice> choice_for(Action action) {
  switch (action) {
  case Action::Mute: return Choice::Sound;
  case Action::Music: return Choice::Music;

  case Action::Autofire: return Choice::Autofire;
  default: return std::nullopt;
  }
}

bool is_direction(Action action) {
  return action == Action::Left || action == Action::Right || action == Action::Up ||
         action == Action::Down;
}

} // namespace

Stack::Stack(Context& context, Instant now) : context_{context} {
  context_.last_input_at = now;
  apply({Close::None, title_screen(context_)}, now);
}

void Stack::begin(Instant now) {
  if (context_.replay) apply({Close::All, replay_screen(context_)}, now);
  const options::Task task = context_.options.task;
  if (task == options::Task::Together || task == options::Task::Join ||
      task == options::Task::Watch)
    apply({Close::All, lobby_screen_for(context_, task)}, now);
  if (task == options::Task::Demo) apply({Close::All, demo_screen(context_, Demo::Endless)}, now);
}

Request Stack::apply(Transition transition, Instant now) {
  if (transition.close == Close::Program) return Request::Quit;
  if (transition.close == Close::None && transition.opened.empty()) return Request::None;
  if (transition.close == Close::This && screens_.size() > 1) screens_.pop_back();
  if (transition.close == Close::All) screens_.resize(1);
  std::ranges::move(transition.opened, std::back_inserter(screens_));

  top().on_show(now);
  context_.games.set_running(top().runs_game(), now);
  context_.controls.release_all();
  context_.second_controls.release_all();
  context_.notices.drop_seen();
  context_.guard.lower();
  undecided_.reset();
  if (transition.guards_keys) context_.guard.raise(now + guard_time);
  context_.need_frame(play::FrameNeed::AnswersKey);
  // The last frame's buttons belong to another screen.
  scene_.begin(scene_.size(), scene_.look());
  return Request::None;
}

Request Stack::on_event(const input::Event& event, Instant now) {
  if (const auto* report = std::get_if<input::Report>(&event)) {
    // Releases go to whatever has the focus now, so keys would stick.
    if (report->kind == input::Report::Kind::FocusLost) pause(PauseCause::Interruption, now);
    return Request::None;
  }
  context_.last_input_at = now;
  if (const auto* key = std::get_if<input::Key>(&event)) return on_key(*key, now);
  const auto& pointer = std::get<input::Pointer>(event);
  return fits() ? on_pointer(pointer, now)
                : on_too_small(pointer.gesture == input::Pointer::Gesture::Press);
}

bool Stack::finer_would_fit() const {
  return is_playable(context_.size, context_.surroundings.finest_possible);
}

/// Quadrants are as old as half blocks, and nearly every font has them.
Request Stack::on_too_small(bool accepts) {
  if (accepts && finer_would_fit() && !context_.surroundings.undecided)
    choose_glyphs(context_, render::Glyphs::Quadrant);
  return Request::None;
}

Request Stack::on_key(const input::Key& key, Instant now) {
  if (key.stroke == input::Stroke::Release) {
    context_.controls.on_key(key, std::nullopt, now);
    context_.second_controls.on_key(key, std::nullopt, now);
    return Request::None;
  }
  using Verdict = input::RepeatDetector::Verdict;
  const Verdict verdict = context_.repeats.classify(key, now);
  const std::optional<Action> earlier = std::exchange(undecided_, std::nullopt);
  if (earlier && verdict != Verdict::Repeat && on_action(*earlier, now) == Request::Quit)
    return Request::Quit;

  const std::optional<Action> action = context_.options.bindings.action_of(key);
  if (std::optional<Transition> taken = top().on_key(key, action, now))
    return apply(std::move(*taken), now);
  const bool may_repeat = action == Action::Up || action == Action::Down;
  if (!action || (key.stroke == input::Stroke::Repeat && !may_repeat)) return Request::None;
  if (action == Action::Fire && !context_.guard.admits_fire(now)) return Request::None;
  const bool acts_once = !is_direction(*action) && action < Action::Interrupt &&
                         !(action == Action::Fire && context_.games.is_being_played());
  if (!acts_once || verdict == Verdict::Press) return on_action(*action, now);
  if (verdict == Verdict::Undecided) undecided_ = action;
  return Request::None;
}

Request Stack::settle_keys(Instant now) {
  if (!undecided_ || now < context_.repeats.deadline()) return Request::None;
  return on_action(*std::exchange(undecided_, std::nullopt), now);
}

Request Stack::on_action(Action action, Instant now) {
  if (action == Action::Interrupt || (action == Action::Quit && !fits())) return Request::Quit;
  if (action == Action::Suspend) return Request::Suspend;
  if (action == Action::Redraw) return Request::Redraw;
  if (action == Action::Latch || action == Action::Glyphs) {
    (action == Action::Latch ? toggle_latch : toggle_ascii)(context_);
    return Request::None;
  }
  if (const std::optional<Choice> choice = choice_for(action)) {
    choice_item(context_, *choice).change(game::Direction::Right);
    return Request::None;
  }
  return fits() ? apply(top().on_action(action, now), now)
                : on_too_small(action == Action::Fire || action == Action::Choose);
}

Request Stack::on_pointer(const input::Pointer& pointer, Instant now) {
  const bool tapped =
      pointer.gesture == input::Pointer::Gesture::Press && context_.guard.admits_fire(now);
  if (std::optional<Transition> taken = top().on_pointer(pointer))
    return apply(std::move(*taken), now);
  return tapped ? apply(top().on_tap(scene_.button_at({pointer.column, pointer.row})), now)
                : Request::None;
}

void Stack::on_reply(store::StorageReply reply, Instant now) {
  context_.need_frame(play::FrameNeed::Due);
  const auto [notice, game_lost] = context_.games.on_reply(std::move(reply));
  if (game_lost) apply(unannounced(Close::All), now);
  if (!notice.empty()) context_.notices.add(notice, now);
  // A saved game opens at once, ahead of any notice about it.
  if (context_.games.is_resuming()) apply(top().advance(now), now);
}

void Stack::on_resize(render::GridSize size, Instant now) {
  context_.size = size;
  if (!fits() && !context_.surroundings.undecided) pause(PauseCause::Interruption, now);
  context_.need_frame(play::FrameNeed::Due);
}

void Stack::exchange(Instant now) {
  for (const ScreenPointer& screen : screens_)
    screen->exchange(now);
  context_.need_frame(context_.games.exchange(now));
  const play::Session* session = context_.games.session();
  if (session == nullptr || session->failure().empty()) return;
  const std::string cause = session->failure();
  const bool was_playing = context_.games.is_players_game() && session->has_game();
  apply(was_playing ? unannounced(Close::All) : Transition{Close::All, lobby_screen(context_)},
        now);
  context_.notices.add(cause, now);
}

void Stack::advance(Instant now) {
  exchange(now);
  if (!fits()) return;
  Transition transition = top().advance(now);
  if (transition.close == Close::None && transition.opened.empty()) return;
  apply(std::move(transition), now);
  exchange(now);
}

Deadline Stack::wake_at() const {
  return earliest({fits() ? top().wake_at() : std::nullopt,
                   undecided_ ? context_.repeats.deadline() : Deadline{}});
}

const render::Scene& Stack::draw(render::Look look) {
  context_.frame_need = play::FrameNeed::None;
  scene_.begin(context_.size, look);
  if (!fits()) {
    if (!context_.surroundings.undecided || !finer_would_fit())
      render::draw_too_small(scene_, finer_would_fit());
    return scene_;
  }
  for (const ScreenPointer& screen : screens_)
    screen->draw_background(scene_);
  top().draw(scene_);
  top().draw_notices(scene_);
  return scene_;
}

bool Stack::is_audible() const {
  return fits() && std::ranges::none_of(screens_, &Screen::silences) && !context_.options.muted &&
         context_.options.volume_percent > 0;
}

sound::Ambience Stack::ambience() const {
  const std::optional<play::Game>& game = context_.games.game;
  const bool moves =
      top().runs_game() && (!context_.games.is_shared() ||
                            context_.games.session()->status().stage == live::Stage::Playing);
  sound::Ambience ambience = moves ? game->ambience() : sound::Ambience{};
  // The title's music goes on under a silent demo.
  if (!game || game->speaker == nullptr) ambience.tension = sound::calm_tension;
  if (!context_.options.music) ambience.tension = 0;
  ambience.volume_percent =
      static_cast<std::uint8_t>(is_audible() ? context_.options.volume_percent : 0);
  return ambience;
}

} // namespace invaders::screens
