#include "invaders/game/rules.hpp"

#include "invaders/game/pair.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game {
namespace {

void resume_play(State& state) {
  state.phase_left = rules_of(state).launch_delay;
  state.phase = state.phase_left > 0 ? Phase::Launching : Phase::Playing;
  for (Player& player : state.players)
    player.ship.grace = grace_period;
}

void after_lost_ship(State& state, Events& events) {
  // A pair's world stops only for its last ship.
  if (state.players[0].lives == 0) {
    state.phase = Phase::Over;
    events.add({EventKind::GameOver});
    return;
  }
  launch_ships(state);
  resume_play(state);
}

void after_cleared_level(State& state) {
  ++state.level;
  bring_back_players(state);
  rules_of(state).begin_level(state);
  resume_play(state);
}

} // namespace

State new_game(const Setup& setup) {
  const Rules& rules = rules_of(setup);
  State state;
  state.setup = setup;
  if (rules.own_ship != nullptr || setup.together) state.setup.ship = ShipKind::Fighter;
  state.random = Random{setup.seed};
  Player player;
  player.lives = rules.lives;
  state.players.add(player);
  if (setup.together) state.players.add(player);
  state.own = rules.initial_state;
  launch_ships(state);
  rules.begin_level(state);
  return state;
}

Events step(State& state, Commands commands) {
  Events events;
  if (state.phase != Phase::Over) ++state.tick;
  update_presence(state, commands);
  switch (state.phase) {
  case Phase::Playing: rules_of(state).play(state, commands, events); break;
  case Phase::ShipLost:
    rules_of(state).while_ship_burns(state);
    if (count_down(state.phase_left)) after_lost_ship(state, events);
    break;
  case Phase::LevelCleared:
    for (Seat seat = 0; seat < state.players.size(); ++seat) {
      if (state.players[seat].is_flying())
        steer_ship(state.players[seat].ship, commands.by_seat[seat].steer);
    }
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
