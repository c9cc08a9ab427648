#include "invaders/screens/demo.hpp"

#include "invaders/screens/game_screen.hpp"
#include "invaders/screens/playing.hpp"

namespace invaders::screens {
namespace {

using input::Action;

constexpr std::chrono::seconds attract_time{30};

class DemoScreen : public GameScreen {
public:
  DemoScreen(Context& shared, Demo kind) : GameScreen{shared}, attracts_{kind == Demo::Attract} {}

private:
  std::optional<Transition> on_key(const input::Key& /*key*/, std::optional<Action> action,
                                   Instant /*now*/) override {
    return attracts_ && !action ? std::optional<Transition>{Close::All} : std::nullopt;
  }

  Transition on_action(Action action, Instant now) override {
    if (action == Action::Fire || action == Action::Choose)
      return {Close::All, new_game_screen(context)};
    return action == Action::Quit || action == Action::Help ? GameScreen::on_action(action, now)
                                                            : Close::All;
  }

  Transition on_tap(std::optional<std::size_t> /*button*/) override { return Close::All; }
  Transition pause(PauseCause /*cause*/) override { return {}; }

  Transition advance(Instant now) override {
    return attracts_ && now - shown_at >= attract_time ? Close::All : GameScreen::advance(now);
  }

  Transition on_game_over() override {
    return attracts_ ? Close::All : Transition{Close::All, demo_screen(context, Demo::Endless)};
  }

  [[nodiscard]] bool has_sound() const override { return !attracts_; }
  [[nodiscard]] std::string status() const override { return "DEMO: Space to play"; }

  bool attracts_;
};

} // namespace

ScreenPointer demo_screen(Context& context, Demo kind) {
  context.games.open(store::Recording{context.games.describe_new_game(false)}, play::bot_source(),
                     kind == Demo::Attract ? play::Saving::None : play::Saving::RecordFile);
  return std::make_unique<DemoScreen>(context, kind);
}

} // namespace invaders::screens
