#include "invaders/screens/playing.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/world.hpp"
#include "invaders/screens/choices.hpp"
#include "invaders/screens/game_over.hpp"
#include "invaders/screens/game_screen.hpp"
#include "invaders/screens/one_keyboard.hpp"
#include "invaders/screens/results.hpp"
#include "invaders/screens/steering.hpp"

namespace invaders::screens {
namespace {

constexpr game::Ticks steering_hint_time = 10 * game::ticks_per_second;

} // namespace

Playing::Playing(Context& shared) : GameScreen{shared} {
  if (!std::exchange(context.has_played, true))
    hint_until_ = context.game().match().tick() + steering_hint_time;
}

void Playing::on_show(Instant now) {
  GameScreen::on_show(now);
  hint_ = {};
}

std::optional<Transition> Playing::on_key(const input::Key& key,
                                          std::optional<input::Action> action, Instant now) {
  context.games.on_input(now);
  if (context.game().is_over() && action < input::Action::Interrupt) return on_game_over();
  context.controls.on_key(key, action, now);
  return std::nullopt;
}

Transition Playing::on_action(input::Action action, Instant now) {
  return action == input::Action::Quit ? pause(PauseCause::QuitKey)
                                       : GameScreen::on_action(action, now);
}

Transition Playing::advance(Instant now) {
  if (has_come(context.games.absent_at(), now)) return pause(PauseCause::NobodyThere);
  return GameScreen::advance(now);
}

Transition Playing::on_game_over() {
  return context.games.absent_at() ? Transition{} : GameScreen::on_game_over();
}

Deadline Playing::wake_at() const {
  const Deadline absent_at = context.games.absent_at();
  return absent_at && context.game().is_over() ? absent_at : GameScreen::wake_at();
}

void Playing::draw(render::Scene& scene) {
  const game::Match& match = context.game().match();
  if (match.tick() < hint_until_ && !context.surroundings.has_key_releases) {
    const bool narrow = scene.size().columns < render::roomy_grid.columns;
    if (const std::pair basis{narrow, context.options.assists.keys};
        std::exchange(hint_.basis, basis) != basis) {
      hint_.text =
          " " + (narrow ? "Tap where to go, or use ← → and Down." : steering_hint(context)) + " ";
      hint_.columns = width_of(hint_.text);
    }
    scene.text(
        {std::max(0, (scene.size().columns - hint_.columns) / 2), first_free_row(scene.size())},
        hint_.text, {render::Colour::Cyan});
  }
  if (!match.is_over()) return GameScreen::draw(scene);
  render::Panel panel = result_panel(scene, context.game().recording());
  panel.lines.push_back({"Press a key.", render::Colour::Green});
  render::draw_panel(scene, panel);
}

std::optional<Transition> Playing::on_pointer(const input::Pointer& pointer) {
  context.games.on_input(context.last_input_at);
  if (pointer.gesture == input::Pointer::Gesture::Press && pointer.row == 0)
    return pause(PauseCause::Player);
  const render::Viewport viewport = render::viewport_for(context.game().match().setup().mode,
                                                         context.size, context.surroundings.glyphs);
  context.controls.on_pointer(pointer.gesture, viewport.world_x(pointer.column));
  return Transition{};
}

display::Reporting Playing::reporting() const {
  return context.controls.follows_pointer() ? display::Reporting::Motion : display::Reporting::Keys;
}

std::string Playing::status() const {
  const play::Session* session = context.games.session();
  const int watchers = session != nullptr ? session->status().watchers : 0;
  const std::string words = status_words(context.options);
  return watchers == 0
             ? words
             : std::to_string(watchers) + " WATCHING" + (words.empty() ? "" : "  " + words);
}

ScreenPointer playing_screen(Context& context, store::Recording recording) {
  if (recording.info().setup.together) return one_keyboard_screen(context, std::move(recording));
  context.games.open_live(std::move(recording), play::Entry::Lead,
                          play::key_source(context.controls, context.options.assists));
  return std::make_unique<Playing>(context);
}

ScreenPointer daily_game_screen(Context& context) {
  return playing_screen(context, store::Recording{context.games.describe_daily_game()});
}

ScreenPointer new_game_screen(Context& context) {
  return playing_screen(context, store::Recording{context.games.describe_new_game(true)});
}

} // namespace invaders::screens
