// Session: what keys and taps do on each screen.
#include "invaders/app/session.hpp"

#include "invaders/render/viewport.hpp"

namespace invaders::app {

using input::Action;

Request Session::on_event(const input::Event& event, Instant now) {
  if (const auto* key = std::get_if<input::Key>(&event)) return on_key(*key, now);
  if (const auto* pointer = std::get_if<input::Pointer>(&event)) return on_pointer(*pointer, now);
  // Releases go to whatever has the focus now, so keys would stick.
  if (std::get<input::Report>(event).kind == input::Report::Kind::FocusLost)
    pause(PauseCause::Player, now);
  return Request::None;
}

Request Session::on_key(const input::Key& key, Instant now) {
  controls_.observe(key);
  if (key.stroke == input::Stroke::Release) return Request::None;
  const std::optional<Action> action = options_.bindings.action_of(key);
  if (screen_ == Screen::Playing) controls_.on_key(key, action, now);
  if (screen_ == Screen::Title) idle_since_ = now;

  const bool moves_in_menu = action == Action::Up || action == Action::Down;
  if (key.stroke == input::Stroke::Repeat && !moves_in_menu) return Request::None;
  if (action == Action::Fire && !guard_.admits_fire(now)) return Request::None;
  if (action) return on_action(*action, now);
  if (is_attracting()) show(Screen::Title, now);
  return Request::None;
}

Request Session::on_action(Action action, Instant now) {
  const auto toggle = [this](Item item) {
    change_choice(item, game::Direction::Right, options_);
    need_frame(FrameNeed::AnswersKey);
    return Request::None;
  };
  switch (action) {
  case Action::Interrupt: return Request::Quit;
  case Action::Suspend: return Request::Suspend;
  case Action::Redraw: return Request::Redraw;
  case Action::Mute: return toggle(Item::Sound);
  case Action::Music: return toggle(Item::Music);
  case Action::Autofire: return toggle(Item::Autofire);
  case Action::Latch: return toggle(Item::Keys);
  case Action::Quit:
    if (screen_ != Screen::Playing) return Request::Quit;
    pause(PauseCause::QuitKey, now);
    return Request::None;
  default: break;
  }
  if (!render::is_playable(size_)) return Request::None;
  if (action == Action::Pause || (action == Action::Help && screen_ == Screen::Help)) {
    go_back(now);
    return Request::None;
  }
  if (action == Action::Help) return choose(Item::Help, now);
  if (screen_ == Screen::Demo) {
    return choose(action == Action::Fire || action == Action::Choose ? Item::Play : Item::ToTitle,
                  now);
  }
  return screen_ == Screen::Playing ? Request::None : on_menu_action(action, now);
}

Request Session::on_menu_action(Action action, Instant now) {
  if (guard_.blocks_keys(now) && action != Action::Choose) return Request::None;
  need_frame(FrameNeed::AnswersKey);
  const std::vector<Item> items = this->items();
  const Item item = items[selected_];
  switch (action) {
  case Action::Up: selected_ = (selected_ + items.size() - 1) % items.size(); break;
  case Action::Down: selected_ = (selected_ + 1) % items.size(); break;
  case Action::Left:
  case Action::Right: {
    const auto direction = action == Action::Left ? game::Direction::Left : game::Direction::Right;
    if (screen_ == Screen::Help) help_page_ += sign(direction);
    change_choice(item, direction, options_);
    break;
  }
  // Having made a choice, one need not climb back to the top to play.
  case Action::Fire:
    return choose(is_choice(item) && screen_ == Screen::Title ? items.front() : item, now);
  default: return choose(item, now);
  }
  return Request::None;
}

Request Session::on_pointer(const input::Pointer& pointer, Instant now) {
  if (!render::is_playable(size_)) return Request::None;
  const bool pressed = pointer.gesture == input::Pointer::Gesture::Press;
  const bool tapped = pressed && guard_.admits_fire(now);
  if (screen_ == Screen::Playing) {
    if (pressed && pointer.row == 0) {
      pause(PauseCause::Player, now);
    } else {
      controls_.on_pointer(pointer.gesture, render::Viewport{size_}.world_x(pointer.column), now);
    }
    return Request::None;
  }
  if (!tapped) return Request::None;
  idle_since_ = now;
  if (screen_ == Screen::Demo) return choose(Item::ToTitle, now);
  const std::vector<Item> items = this->items();
  // The buttons are those of the last frame, which may be of the screen before.
  const std::optional<std::size_t> button = scene_.button_at({pointer.column, pointer.row});
  if (!button || drawn_screen_ != screen_) return Request::None;
  selected_ = *button;
  return choose(items[selected_], now);
}

Request Session::choose(Item item, Instant now) {
  need_frame(FrameNeed::AnswersKey);
  switch (item) {
  case Item::Quit: return Request::Quit;
  case Item::Play:
  case Item::PlayAgain: start_game(Pilot::Player, now); break;
  case Item::Continue:
  case Item::Back: go_back(now); break;
  case Item::NextPage: ++help_page_; break;
  case Item::ToTitle:
    options_.task = Task::Play;
    show(Screen::Title, now);
    break;
  case Item::Options:
  case Item::Help:
    pause(PauseCause::Player, now);
    if (screen_ != Screen::Options) behind_ = screen_;
    help_page_ = 0;
    show(item == Item::Help ? Screen::Help : Screen::Options, now);
    break;
  default: change_choice(item, game::Direction::Right, options_);
  }
  return Request::None;
}

void Session::go_back(Instant now) {
  switch (screen_) {
  case Screen::Playing: return pause(PauseCause::Player, now);
  case Screen::Paused: return show(Screen::Playing, now);
  case Screen::Options:
  case Screen::Help: return show(behind_, now);
  default: options_.task = Task::Play; return show(Screen::Title, now);
  }
}

} // namespace invaders::app
