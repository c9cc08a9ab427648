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
  const MenuItem item = selected_item();
  const Direction direction =
      action == Action::Left || action == Action::Up ? Direction::Left : Direction::Right;
  if (action == Action::Fire || action == Action::Choose) return activate(item);
  if (action == Action::Up || action == Action::Down) {
    selected = cycled(selected, items().size(), direction);
  } else if (item.change && (action == Action::Left || action == Action::Right)) {
    item.change(direction);
  }
  return {};
}

Transition MenuScreen::on_tap(std::optional<std::size_t> button) {
  if (!button || *button >= items().size()) return {};
  context.need_frame(play::FrameNeed::AnswersKey);
  selected = *button;
  return activate(selected_item());
}

MenuItem MenuScreen::selected_item() {
  std::vector<MenuItem> all = items();
  return std::move(all[std::min(selected, all.size() - 1)]);
}

render::Menu MenuScreen::menu() {
  render::Menu shown{.items = {}, .selected = selected};
  for (const MenuItem& item : items())
    shown.items.push_back({item.label, item.value});
  return shown;
}

void MenuScreen::draw_with_menu(render::Scene& scene, render::Panel panel) {
  panel.menu = menu();
  render::draw_panel(scene, panel);
}

} // namespace invaders::screens
