#include "invaders/screens/one_keyboard.hpp"

#include "invaders/screens/pair_labels.hpp"
#include "invaders/screens/playing.hpp"

namespace invaders::screens {
namespace {

using input::Action;

constexpr game::Ticks key_hint_time = 6 * game::ticks_per_second;

class OneKeyboard : public Playing {
public:
  explicit OneKeyboard(Context& shared)
      : Playing{shared}, hint_until_{context.game().match().tick() + key_hint_time} {}

private:
  std::optional<Transition> on_key(const input::Key& key, std::optional<Action> action,
                                   Instant now) override {
    const bool is_seconds = key.code >= input::key::up || key.code == input::key::enter;
    // Up is under the same hand as left and right.
    if (action == Action::Up || action == Action::Choose) action = Action::Fire;
    // Both players' controls see every key, because any key ends the repeats of the one before.
    context.second_controls.on_key(key, is_seconds ? action : std::nullopt, now);
    return Playing::on_key(key, is_seconds ? std::nullopt : action, now);
  }

  /// The first of its keys that is not an arrow.
  [[nodiscard]] std::string letter_for(Action action) const {
    const std::string names = context.options.bindings.names_for(action);
    const std::vector<std::string_view> each = split(names, ' ');
    return std::string{each.back()};
  }

  void draw(render::Scene& scene) override {
    const game::Match& match = context.game().match();
    draw_return_notice(scene, context.game().recording());
    if (match.tick() >= hint_until_) return;
    draw_ship_label(scene, match.view(0),
                    letter_for(Action::Left) + " " + letter_for(Action::Right) + " Space");
    draw_ship_label(scene, match.view(1), "← → Enter");
  }

  game::Ticks hint_until_;
};

} // namespace

ScreenPointer one_keyboard_screen(Context& context, store::Recording recording) {
  context.games.open_live(
      std::move(recording), play::Entry::Lead,
      play::two_key_source(context.controls, context.second_controls, context.options.assists));
  return std::make_unique<OneKeyboard>(context);
}

} // namespace invaders::screens
