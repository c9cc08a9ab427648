#include "invaders/screens/playing.hpp"

#include "invaders/render/world.hpp"
#include "invaders/screens/choices.hpp"
#include "invaders/screens/game_over.hpp"
#include "invaders/screens/game_screen.hpp"
#include "invaders/screens/results.hpp"
#include "invaders/screens/steering.hpp"

namespace invaders::screens {
namespace {

constexpr game::Ticks hint_time = 10 * game::ticks_per_second;

class Playing : public GameScreen {
public:
  explicit Playing(Context& shared) : GameScreen{shared} {
    if (!std::exchange(context.has_played, true))
      hint_until_ = context.game().match().tick() + hint_time;
  }

private:
  std::optional<Transition> on_key(const input::Key& key, std::optional<input::Action> action,
                                   Instant now) override {
    context.games.on_input(now);
    if (context.game().is_over() && action < input::Action::Interrupt) return on_game_over();
    context.controls.observe(key);
    context.controls.on_key(key, action, now);
    return std::nullopt;
  }

  Transition on_action(input::Action action, Instant now) override {
    return action == input::Action::Quit ? pause(PauseCause::QuitKey)
                                         : GameScreen::on_action(action, now);
  }

  Transition advance(Instant now) override {
    if (now >= context.games.absent_at().value_or(Instant::max()))
      return pause(PauseCause::NobodyThere);
    return GameScreen::advance(now);
  }

  Transition on_game_over() override {
    return context.games.absent_at() ? Transition{} : GameScreen::on_game_over();
  }

  [[nodiscard]] std::optional<Instant> wake_at() const override {
    const std::optional<Instant> absent_at = context.games.absent_at();
    return absent_at && context.game().is_over() ? absent_at : GameScreen::wake_at();
  }

  void draw(render::Scene& scene) override {
    const game::Match& match = context.game().match();
    if (match.tick() < hint_until_ && !context.surroundings.has_key_releases) {
      const bool narrow = scene.size().columns < render::roomy_grid.columns;
      scene.centred_text(
          first_free_row(scene.size()),
          " " + (narrow ? "Tap where to go, or use ← → and Down." : steering_hint(context)) + " ",
          {render::Colour::Cyan});
    }
    if (!match.is_over()) return GameScreen::draw(scene);
    render::Panel panel = result_panel(scene, context.game().recording());
    panel.lines.push_back({"Press a key.", render::Colour::Green});
    render::draw_panel(scene, panel);
  }

  std::optional<Transition> on_pointer(const input::Pointer& pointer) override {
    context.games.on_input(context.last_input_at);
    if (pointer.gesture == input::Pointer::Gesture::Press && pointer.row == 0)
      return pause(PauseCause::Player);
    context.controls.on_pointer(pointer.gesture, viewport().world_x(pointer.column));
    return Transition{};
  }

  [[nodiscard]] render::Viewport viewport() const {
    return render::viewport_for(context.game().match().setup().mode, context.size,
                                context.surroundings.glyphs);
  }

  [[nodiscard]] display::Reporting reporting() const override {
    return context.controls.follows_pointer() ? display::Reporting::Motion
                                              : display::Reporting::Keys;
  }

  [[nodiscard]] std::string status() const override { return status_words(context.options); }

  game::Ticks hint_until_ = 0;
};

} // namespace

ScreenPointer playing_screen(Context& context, store::Recording recording) {
  context.games.open(std::move(recording),
                     play::key_source(context.controls, context.options.assists),
                     play::Saving::All);
  return std::make_unique<Playing>(context);
}

ScreenPointer daily_game_screen(Context& context) {
  return playing_screen(context, store::Recording{context.games.describe_daily_game()});
}

ScreenPointer new_game_screen(Context& context) {
  return playing_screen(context, store::Recording{context.games.describe_new_game(true)});
}

} // namespace invaders::screens
