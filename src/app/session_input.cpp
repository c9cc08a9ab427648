// Session: what keys and taps do on each screen.
#include "invaders/app/session.hpp"

#include "invaders/render/viewport.hpp"

namespace invaders::app {

using game::Direction;
using input::Action;

Request Session::on_event(const input::Event& event, Instant now) {
  if (const auto* report = std::get_if<input::Report>(&event)) {
    // Releases go to whatever has the focus now, so keys would stick.
    if (report->kind == input::Report::Kind::FocusLost && is_piloted_by(Pilot::Player))
      pause(PauseCause::Player, now);
    return Request::None;
  }
  touched_at_ = now;
  if (const auto* key = std::get_if<input::Key>(&event)) return on_key(*key, now);
  return on_pointer(std::get<input::Pointer>(event), now);
}

Request Session::on_key(const input::Key& key, Instant now) {
  // Menus get plain bytes from every terminal, which says nothing of its releases.
  if (screen_ == Screen::Playing || key.stroke == input::Stroke::Release) controls_.observe(key);
  if (key.stroke == input::Stroke::Release) return Request::None;
  if (screen_ == Screen::Naming) return on_name_key(key, now);
  const std::optional<Action> action = options_.bindings.action_of(key);
  if (screen_ == Screen::Playing) controls_.on_key(key, action, now);

  const bool moves_in_menu = action == Action::Up || action == Action::Down;
  if (key.stroke == input::Stroke::Repeat && !moves_in_menu) return Request::None;
  if (action == Action::Fire && !guard_.admits_fire(now)) return Request::None;
  if (action) return on_action(*action, now);
  if (screen_ == Screen::Demo && is_piloted_by(Pilot::Attract)) show(Screen::Title, now);
  return Request::None;
}

Request Session::on_name_key(const input::Key& key, Instant now) {
  if (key.code < U' ' && key.code != input::key::enter && key.code != input::key::escape) {
    const std::optional<Action> action = options_.bindings.action_of(key);
    return action >= Action::Interrupt ? on_action(*action, now) : Request::None;
  }
  if (key.code < U' ')
    return key.stroke == input::Stroke::Repeat ? Request::None : choose(Item::Sign, now);
  // A steering key may still be held. Once the visitor has begun to type, none is.
  if (guard_.admits_fire(now)) {
    guard_.lower();
    name_field_.type(key.code);
    need_frame(FrameNeed::AnswersKey);
  }
  return Request::None;
}

Request Session::on_action(Action action, Instant now) {
  switch (action) {
  case Action::Interrupt: return Request::Quit;
  case Action::Suspend: return Request::Suspend;
  case Action::Redraw: return Request::Redraw;
  case Action::Mute: return choose(Item::Sound, now);
  case Action::Music: return choose(Item::Music, now);
  case Action::Glyphs: return choose(Item::Glyphs, now);
  case Action::Autofire: return choose(Item::Autofire, now);
  case Action::Latch: return choose(Item::Keys, now);
  case Action::Quit:
    if (screen_ != Screen::Playing || is_piloted_by(Pilot::Replay)) return Request::Quit;
    pause(PauseCause::QuitKey, now);
    return Request::None;
  default: break;
  }
  if (!render::is_playable(size_) || resuming_) return Request::None;
  if (action == Action::Pause || (action == Action::Help && screen_ == Screen::Help))
    return choose(Item::Back, now);
  if (action == Action::Help) return choose(Item::Help, now);
  if (screen_ == Screen::Demo)
    return choose(action == Action::Fire || action == Action::Choose ? Item::Play : Item::ToTitle,
                  now);
  if (screen_ != Screen::Playing) return on_menu_action(action, now);
  if (is_piloted_by(Pilot::Replay)) on_replay_action(action, now);
  return Request::None;
}

void Session::on_replay_action(Action action, Instant now) {
  if (action == Action::Left || action == Action::Right)
    play_->shift_speed(action == Action::Left ? Direction::Left : Direction::Right);
  if (action == Action::Fire) pause(PauseCause::Player, now);
}

Request Session::on_menu_action(Action action, Instant now) {
  if (guard_.blocks_keys(now) && action != Action::Choose) return Request::None;
  need_frame(FrameNeed::AnswersKey);
  const std::vector<Item> menu = items();
  const Item item = menu[selected_];
  const Direction direction =
      action == Action::Left || action == Action::Up ? Direction::Left : Direction::Right;
  switch (action) {
  case Action::Up:
  case Action::Down: selected_ = cycled(selected_, menu.size(), direction); break;
  case Action::Left:
  case Action::Right: change(item, direction); break;
  // Having made a choice, one need not climb back up to play.
  case Action::Fire:
    return choose(is_choice(item) && screen_ == Screen::Title ? Item::Play : item, now);
  default: return choose(item, now);
  }
  return Request::None;
}

Request Session::on_pointer(const input::Pointer& pointer, Instant now) {
  if (!render::is_playable(size_) || resuming_) return Request::None;
  const bool pressed = pointer.gesture == input::Pointer::Gesture::Press;
  const bool tapped = pressed && guard_.admits_fire(now);
  if (screen_ == Screen::Playing) {
    if (pressed && (pointer.row == 0 || is_piloted_by(Pilot::Replay)))
      return choose(Item::Back, now);
    controls_.on_pointer(pointer.gesture, render::Viewport{size_}.world_x(pointer.column));
    return Request::None;
  }
  if (!tapped) return Request::None;
  if (screen_ == Screen::Demo) return choose(Item::ToTitle, now);
  // The buttons are those of the last frame, which may be of the screen before.
  const std::optional<std::size_t> button = scene_.button_at({pointer.column, pointer.row});
  if (!button || drawn_screen_ != screen_ || *button >= items().size()) return Request::None;
  selected_ = *button;
  return choose(items()[selected_], now);
}

void Session::change(Item item, Direction direction) {
  if (screen_ == Screen::Help && !is_choice(item)) help_page_ += sign(direction);
  if (item == Item::Resume)
    chosen_save_ = cycled(chosen_save_, ledger_.shelf().saved_games.size(), direction);
  if (std::optional<store::Setting> choice = change_choice(item, direction, options_)) {
    ledger_.ask(store::chore::Remember{std::move(*choice)});
  }
}

Request Session::choose(Item item, Instant now) {
  need_frame(FrameNeed::AnswersKey);
  switch (item) {
  case Item::Quit: return Request::Quit;
  case Item::Resume:
    resuming_ = true;
    ledger_.ask(store::chore::TakeUp{ledger_.shelf().saved_games[chosen_save_].label.id});
    break;
  case Item::Play:
  case Item::PlayAgain: start_game(Pilot::Player, now); break;
  case Item::WatchAgain: start_game(Pilot::Replay, now); break;
  case Item::Continue:
  case Item::Back: go_back(now); break;
  case Item::Sign:
  case Item::EndGame: end_game(now); break;
  case Item::ToTitle: show(Screen::Title, now); break;
  case Item::Options:
  case Item::Help:
    pause(PauseCause::Player, now);
    if (screen_ != Screen::Options) behind_ = screen_;
    help_page_ = 0;
    show(item == Item::Help ? Screen::Help : Screen::Options, now);
    break;
  default: change(item, Direction::Right);
  }
  return Request::None;
}

void Session::go_back(Instant now) {
  switch (screen_) {
  case Screen::Playing: return pause(PauseCause::Player, now);
  case Screen::Paused: return show(Screen::Playing, now);
  case Screen::Options:
  case Screen::Help: return show(behind_, now);
  default: return show(Screen::Title, now);
  }
}

} // namespace invaders::app
