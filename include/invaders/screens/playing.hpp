#pragma once

#include "invaders/render/viewport.hpp"
#include "invaders/screens/game_screen.hpp"

namespace invaders::screens {

/// A game that the player steers.
class Playing : public GameScreen {
public:
  explicit Playing(Context& shared);

protected:
  void on_show(Instant now) override;
  std::optional<Transition> on_key(const input::Key& key, std::optional<input::Action> action,
                                   Instant now) override;
  Transition on_action(input::Action action, Instant now) override;
  std::optional<Transition> on_pointer(const input::Pointer& pointer) override;
  Transition advance(Instant now) override;
  Transition on_game_over() override;
  [[nodiscard]] Deadline wake_at() const override;
  void draw(render::Scene& scene) override;
  [[nodiscard]] display::Reporting reporting() const override;
  [[nodiscard]] std::string status() const override;

private:
  /// The hint is in every frame of the first seconds, so it is put together once.
  struct Hint {
    std::optional<std::pair<bool, input::KeyStyle>>
        basis; ///< A narrow window, and the way of steering.
    std::string text;
    int columns = 0;
  };

  Hint hint_;
  game::Ticks hint_until_ = 0;
};

/// For a new or a saved game, of any kind but a pair's from two terminals.
ScreenPointer playing_screen(Context& context, store::Recording recording);
ScreenPointer new_game_screen(Context& context);
ScreenPointer daily_game_screen(Context& context);

} // namespace invaders::screens
