#include "invaders/screens/playing.hpp"

#include "invaders/screens/choices.hpp"
#include "invaders/screens/game_screen.hpp"

namespace invaders::screens {
namespace {

class Playing : public GameScreen {
  using GameScreen::GameScreen;

  std::optional<Transition> on_key(const input::Key& key, std::optional<input::Action> action,
                                   Instant now) override {
    context.controls.observe(key);
    context.controls.on_key(key, action, now);
    return std::nullopt;
  }

  Transition on_action(input::Action action, Instant now) override {
    return action == input::Action::Quit ? pause(PauseCause::QuitKey)
                                         : GameScreen::on_action(action, now);
  }

  std::optional<Transition> on_pointer(const input::Pointer& pointer) override {
    if (pointer.gesture == input::Pointer::Gesture::Press && pointer.row == 0)
      return pause(PauseCause::Player);
    context.controls.on_pointer(pointer.gesture,
                                render::Viewport{context.size}.world_x(pointer.column));
    return Transition{};
  }

  [[nodiscard]] display::Reporting reporting() const override {
    return context.controls.follows_pointer() ? display::Reporting::Motion
                                              : display::Reporting::Keys;
  }

  [[nodiscard]] std::string status() const override { return status_words(context.options); }
};

} // namespace

ScreenPointer playing_screen(Context& context, store::Recording recording) {
  context.games.open(std::move(recording),
                     play::key_source(context.controls, context.options.assists),
                     play::Saving::All);
  return std::make_unique<Playing>(context);
}

ScreenPointer new_game_screen(Context& context) {
  return playing_screen(context, store::Recording{context.games.describe_new_game(true)});
}

} // namespace invaders::screens
