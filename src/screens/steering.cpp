#include "invaders/screens/steering.hpp"

#include "invaders/game/rules.hpp"
#include "invaders/game/ship.hpp"
#include "invaders/render/world.hpp"
#include "invaders/screens/choices.hpp"

namespace invaders::screens {
namespace {

using input::Action;
using render::Colour;

/// The ship is sent to these in turn: far, near, and a nudge away.
constexpr std::array marks{game::units(650), game::units(150), game::units(300), game::units(330)};
constexpr game::Length near_enough = game::units(10);

class Steering : public Screen {
  using Screen::Screen;

  std::optional<Transition> on_key(const input::Key& key, std::optional<Action> action,
                                   Instant now) override {
    context.controls.on_key(key, action, now);
    moving_ = true;
    return std::nullopt;
  }

  Transition on_action(Action action, Instant /*now*/) override {
    if (action == Action::Choose) {
      choice_item(context, Choice::Keys).change(game::Direction::Right);
      context.controls.release_all();
    }
    return action == Action::Pause || action == Action::Quit ? Close::This : Close::None;
  }

  Transition on_tap(std::optional<std::size_t> /*button*/) override { return Close::This; }

  Transition advance(Instant now) override {
    for (game::Ticks due = moving_ ? clock_.take_due(now, 1) : 0; due > 0; --due) {
      const game::Length from_x = state_.players[0].ship.x;
      steer_ship(state_.players[0].ship,
                 context.controls.take(state_, context.options.assists, now).steer);
      moving_ = state_.players[0].ship.x != from_x;
      if (!moving_ && std::abs(from_x - marks[mark_]) <= near_enough)
        mark_ = cycled(mark_, marks.size(), game::Direction::Right);
      context.need_frame(play::FrameNeed::Due);
    }
    return {};
  }

  [[nodiscard]] Deadline wake_at() const override {
    return moving_ ? std::optional{clock_.next_at()} : std::nullopt;
  }

  void draw(render::Scene& scene) override {
    scene.begin(scene.size(), scene.look());
    const render::Viewport viewport{scene.size(), scene.look().glyphs};
    render::draw_player(scene, viewport, state_, state_.players[0].ship.x);
    scene.text(viewport.place_of({marks[mark_], game::units(505)}, 1), "V", {Colour::Yellow});
    render::draw_panel(scene,
                       {.title = "KEYS: " + upper_case(name_of(context.options.assists.keys)),
                        .lines = {{steering_hint(context), Colour::White},
                                  {"Stop the ship under the V.", Colour::Yellow},
                                  {""},
                                  {"Enter tries the next way. Esc keeps this one."}}});
  }

  [[nodiscard]] display::Reporting reporting() const override { return display::Reporting::Keys; }

  game::State state_ = game::new_game({});
  play::TickClock clock_;
  std::size_t mark_ = 0;
  bool moving_ = false;
};

} // namespace

ScreenPointer steering_screen(Context& context) {
  return std::make_unique<Steering>(context);
}

std::string steering_hint(const Context& context) {
  const input::KeyStyle style = context.options.assists.keys;
  const std::string left = context.options.bindings.names_for(Action::StepLeft);
  const std::string right = context.options.bindings.names_for(Action::StepRight);
  const std::string steps =
      left.empty() || right.empty() ? "" : " [" + left + "] and [" + right + "] take one step.";
  if (style == input::KeyStyle::Latch) return "← or → sets off, until Down stops you." + steps;
  if (context.surroundings.has_key_releases) return "Hold ← or → to move, and let go to stop.";
  if (style == input::KeyStyle::Hold) return "Tap ← or → for a step, or hold it to run.";
  return "← or → glides, and Down stops." + steps;
}

} // namespace invaders::screens
