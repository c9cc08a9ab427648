#include "invaders/screens/name_entry.hpp"

#include "invaders/screens/game_over.hpp"
#include "invaders/screens/menu.hpp"
#include "invaders/screens/name_field.hpp"
#include "invaders/screens/results.hpp"

namespace invaders::screens {
namespace {

/// A steering key that went down just before the prompt has begun to repeat by then.
constexpr std::chrono::milliseconds key_delay{700};

class NameEntry : public MenuScreen {
  using MenuScreen::MenuScreen;

  void on_show(Instant now) override { listens_from_ = now + key_delay; }

  std::vector<MenuItem> items() override {
    return {opening_item("DONE (Enter)", context, game_over_screen, Close::This)};
  }

  std::optional<Transition> on_key(const input::Key& key, std::optional<input::Action> action,
                                   Instant now) override {
    if (action >= input::Action::Interrupt) return std::nullopt;
    const bool confirms = key.code == input::key::enter || key.code == input::key::escape;
    if (confirms && key.stroke != input::Stroke::Repeat) return selected_item().choose();
    // A steering key may still be held. Once the visitor has begun to type, none is.
    const bool held = context.games.visitor_name.empty() && context.repeats.is_repeating(now);
    const bool too_soon = now < listens_from_ && context.guard.blocks_keys(now);
    if (key.code >= U' ' && !too_soon && !held) {
      context.guard.lower();
      type_into_name(context.games.visitor_name, key.code);
      context.need_frame(play::FrameNeed::AnswersKey);
    }
    return Transition{};
  }

  void draw(render::Scene& scene) override {
    render::Panel panel = result_panel(scene, context.game().recording());
    panel.lines.insert(panel.lines.end(), {{""},
                                           {"Type your name for the table:", render::Colour::Green},
                                           name_field(context.games.visitor_name)});
    draw_with_menu(scene, panel);
  }

  Instant listens_from_;
};

} // namespace

ScreenPointer name_entry_screen(Context& context) {
  return std::make_unique<NameEntry>(context);
}

} // namespace invaders::screens
