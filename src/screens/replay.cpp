#include "invaders/screens/replay.hpp"

#include "invaders/screens/game_screen.hpp"

namespace invaders::screens {
namespace {

constexpr int highest_speed = 64;

class ReplayScreen : public GameScreen {
  using GameScreen::GameScreen;

  Transition on_action(input::Action action, Instant now) override {
    int& speed = context.game().speed;
    if (action == input::Action::Left) speed = std::max(1, speed / 2);
    if (action == input::Action::Right) speed = std::min(highest_speed, speed * 2);
    return action == input::Action::Fire ? pause(PauseCause::Player)
                                         : GameScreen::on_action(action, now);
  }

  [[nodiscard]] std::string status() const override {
    return "REPLAY ◄ x" + std::to_string(context.game().speed) + " ►";
  }
};

} // namespace

ScreenPointer replay_screen(Context& context) {
  const store::Replay& replay = context.replay.value();
  context.games.open(store::Recording{replay.header.info}, play::replay_source(replay.commands),
                     play::Saving::None);
  return std::make_unique<ReplayScreen>(context);
}

} // namespace invaders::screens
