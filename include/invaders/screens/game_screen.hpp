#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// A screen that runs the game in progress: the player's own, another's, a replay or a demo.
class GameScreen : public Screen {
public:
  using Screen::Screen;

protected:
  void on_show(Instant now) override;
  Transition on_action(input::Action action, Instant now) override;
  Transition on_tap(std::optional<std::size_t> /*button*/) override {
    return pause(PauseCause::Player);
  }
  Transition pause(PauseCause cause) override;
  Transition advance(Instant now) override;
  [[nodiscard]] Deadline wake_at() const override {
    return context.games.is_shared() ? std::nullopt : context.game().wake_at();
  }
  void draw_background(render::Scene& scene) override;
  void draw(render::Scene& scene) override;
  [[nodiscard]] bool runs_game() const override { return true; }

  virtual Transition on_game_over();
  [[nodiscard]] virtual bool has_sound() const { return true; }

  /// A few words for the HUD.
  [[nodiscard]] virtual std::string status() const = 0;

  Instant shown_at;

private:
  void connect_speaker();
};

} // namespace invaders::screens
