#include "invaders/game/rules.hpp"

#include "invaders/game/ship.hpp"

namespace invaders::game {
namespace {

void resume_play(State& state) {
  state.phase_left = rules_of(state).launch_delay;
  state.phase = state.phase_left > 0 ? Phase::Launching : Phase::Playing;
  state.ship.grace = grace_period;
}

void after_lost_ship(State& state, Events& events) {
  if (state.lives == 0) {
    state.phase = Phase::Over;
    events.add({EventKind::GameOver});
    return;
  }
  launch_ship(state);
  resume_play(state);
}

void after_cleared_level(State& state) {
  ++state.level;
  rules_of(state).begin_level(state);
  resume_play(state);
}

} // namespace

State new_game(const Setup& setup) {
  const Rules& rules = rules_of(setup);
  State state;
  state.setup = setup;
  if (rules.own_ship != nullptr) state.setup.ship = ShipKind::Fighter;
  state.random = Random{setup.seed};
  state.lives = rules.lives;
  state.own = rules.initial_state;
  launch_ship(state);
  rules.begin_level(state);
  return state;
}

Events step(State& state, Command command) {
  Events events;
  if (state.phase != Phase::Over) ++state.tick;
  switch (state.phase) {
  case Phase::Playing: rules_of(state).play(state, command, events); break;
  case Phase::ShipLost:
    rules_of(state).aftermath(state);
    if (count_down(state.phase_left)) after_lost_ship(state, events);
    break;
  case Phase::LevelCleared:
    steer_ship(state.ship, command.steer);
    if (count_down(state.phase_left)) after_cleared_level(state);
    break;
  case Phase::Launching:
    if (count_down(state.phase_left)) state.phase = Phase::Playing;
    break;
  case Phase::Over: break;
  }
  return events;
}

} // namespace invaders::game
