#include "invaders/screens/menu.hpp"

#include "invaders/screens/help.hpp"

namespace invaders::screens {
namespace {

using game::Direction;
using input::Action;

Transition activate(const MenuItem& item) {
  if (item.choose) return item.choose();
  if (item.change) item.change(Direction::Right);
  return {};
}

} // namespace

MenuItem closing_item(std::string label, Close close) {
  return {std::move(label), [close] { return Transition{close}; }};
}

MenuItem opening_item(std::string label, Context& context, ScreenPointer (*make)(Context&),
                      Close close) {
  return {std::move(label), [=, &context] { return Transition{close, make(context)}; }};
}

Transition MenuScreen::on_action(Action action, Instant now) {
  if (action == Action::Quit) return Close::Program;
  if (action == Action::Pause) return Close::This;
  if (action == Action::Help) return {Close::None, help_screen(context)};
  if (context.guard.blocks_keys(now) && action != Action::Choose) return {};

  context.need_frame(play::FrameNeed::AnswersKey);
  const std::vector<MenuItem> all = follow_selection();
  const MenuItem& item = all[std::min(selected, all.size() - 1)];
  const Direction direction =
      action == Action::Left || action == Action::Up ? Direction::Left : Direction::Right;
  if (action == Action::Fire || action == Action::Choose) return activate(item);
  if (action == Action::Up || action == Action::Down) {
    select(all, cycled(selected, all.size(), direction));
  } else if (item.change && (action == Action::Left || action == Action::Right)) {
    item.change(direction);
  }
  return {};
}

Transition MenuScreen::on_tap(std::optional<std::size_t> button) {
  const std::vector<MenuItem> all = items();
  if (!button || first_shown_ + *button >= all.size()) return {};
  context.need_frame(play::FrameNeed::AnswersKey);
  select(all, first_shown_ + *button);
  return activate(all[selected]);
}

void MenuScreen::select(const std::vector<MenuItem>& all, std::size_t index) {
  selected_key_ = all[index].key;
  selected = index;
}

std::vector<MenuItem> MenuScreen::follow_selection() {
  std::vector<MenuItem> all = items();
  if (selected_key_ == 0) return all;
  const auto found = std::ranges::find(all, selected_key_, &MenuItem::key);
  selected = found == all.end() ? std::min(selected, all.size() - 1)
                                : static_cast<std::size_t>(found - all.begin());
  return all;
}

MenuItem MenuScreen::selected_item() {
  std::vector<MenuItem> all = follow_selection();
  return std::move(all[std::min(selected, all.size() - 1)]);
}

render::Menu MenuScreen::menu() {
  const std::vector<MenuItem> all = follow_selection();
  render::Menu shown{.items = {}, .selected = selected};
  for (const MenuItem& item : all)
    shown.items.push_back({item.label, item.value});
  return shown;
}

void MenuScreen::draw_with_menu(render::Scene& scene, render::Panel panel, int most_rows) {
  panel.menu = menu();
  std::vector<render::MenuItem>& rows = panel.menu.items;
  const std::size_t count = std::min(rows.size(), static_cast<std::size_t>(most_rows));
  first_shown_ = std::min(
      {std::max(first_shown_ + count, selected + 1) - count, selected, rows.size() - count});
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(first_shown_));
  rows.resize(count);
  panel.menu.selected -= first_shown_;
  render::draw_panel(scene, panel);
}

} // namespace invaders::screens
