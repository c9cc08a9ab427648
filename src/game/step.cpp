#include "invaders/game/step.hpp"

#include "invaders/game/classic.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game {
namespace {

void after_lost_ship(State& state, Events& events) {
  if (state.lives == 0) {
    state.phase = Phase::Over;
    events.add({EventKind::GameOver});
    return;
  }
  state.phase = Phase::Playing;
  launch_ship(state);
}

void after_cleared_level(State& state) {
  state.phase = Phase::Playing;
  ++state.level;
  rules_of(state).begin_level(state);
}

} // namespace

const Rules& rules_of(Mode /*mode*/) {
  return classic::rules;
}

State new_game(const Setup& setup) {
  State state;
  state.setup = setup;
  state.random = Random{setup.seed};
  state.lives = rules_of(state).lives;
  launch_ship(state);
  rules_of(state).begin_level(state);
  return state;
}

Events step(State& state, Command command) {
  Events events;
  if (state.phase == Phase::Over) return events;
  ++state.tick;
  if (state.phase == Phase::Playing) {
    rules_of(state).play(state, command, events);
  } else if (state.phase == Phase::ShipLost) {
    if (count_down(state.phase_left)) after_lost_ship(state, events);
  } else {
    steer_ship(state.ship, command.steer);
    if (count_down(state.phase_left)) after_cleared_level(state);
  }
  return events;
}

} // namespace invaders::game
