#include "invaders/screens/rebind.hpp"

#include "invaders/screens/choices.hpp"

#include <algorithm>

namespace invaders::screens {
namespace {

using input::Action;

constexpr std::array changeable{
    Action::Left, Action::Right,    Action::Down,  Action::StepLeft, Action::StepRight,
    Action::Fire, Action::Autofire, Action::Pause, Action::Mute,     Action::Quit};

class Rebind : public MenuScreen {
  using MenuScreen::MenuScreen;

  std::vector<MenuItem> items() override {
    std::vector all{choice_item(context, Choice::Layout)};
    for (const input::ActionInfo& info : input::all_actions()) {
      if (!std::ranges::contains(changeable, info.action)) continue;
      const std::string keys =
          awaited_ == &info ? "press a key" : context.options.bindings.names_for(info.action);
      all.push_back(
          {pad_right(upper_case(info.name), 12) + clipped(keys.empty() ? "none" : keys, 16),
           [this, &info] {
             awaited_ = &info;
             return Transition{};
           }});
    }
    all.push_back(closing_item("BACK", Close::This));
    return all;
  }

  std::optional<Transition> on_key(const input::Key& key, std::optional<Action> action,
                                   Instant now) override {
    if (awaited_ == nullptr || action >= Action::Interrupt) return std::nullopt;
    // Shift or Enter may be down.
    const bool is_named = (input::key::is_character(key.code) || key.code >= input::key::up) &&
                          input::key_named(input::name_of(key.code));
    if (!is_named || action == Action::Choose || key.stroke == input::Stroke::Repeat)
      return Transition{};
    if (!input::is_fixed(key.code)) {
      remember(context, "key-" + std::string{awaited_->name}, input::name_of(key.code));
    } else if (key.code != input::key::escape) {
      context.notices.add(input::name_of(key.code) + " always keeps its own meaning.", now);
    }
    awaited_ = nullptr;
    context.need_frame(play::FrameNeed::AnswersKey);
    return Transition{};
  }

  Transition on_tap(std::optional<std::size_t> button) override {
    awaited_ = nullptr;
    return MenuScreen::on_tap(button);
  }

  void draw(render::Scene& scene) override {
    draw_with_menu(scene,
                   {.title = "CHANGE KEYS", .lines = {{"Choose one, and press its new key."}}});
  }

  const input::ActionInfo* awaited_ = nullptr;
};

} // namespace

ScreenPointer rebind_screen(Context& context) {
  return std::make_unique<Rebind>(context);
}

} // namespace invaders::screens
