#include "invaders/game/ship.hpp"

namespace invaders::game {

void launch_ship(State& state) {
  state.ship = {.spec = standard_ship, .x = field.centre().x};
  for (Formation& formation : state.formations)
    formation.reload = std::max(formation.reload, grace_period);
}

void steer_ship(Ship& ship, Direction direction) {
  const Length half_width = ship.spec.size.width / 2;
  const Length x = std::clamp(ship.x + sign(direction) * ship.spec.speed, field.left + half_width,
                              field.right - half_width);
  const Direction moving = toward(x - ship.x, 0);
  if (moving != ship.moving) ship.set_off_from_x = ship.x;
  ship.moving = moving;
  ship.x = x;
}

bool can_fire(const State& state) {
  return state.phase == Phase::Playing && state.ship.reload == 0;
}

void command_ship(State& state, Command command, Events& events) {
  Ship& ship = state.ship;
  steer_ship(ship, command.steer);
  if (command.fire && can_fire(state)) {
    const Point muzzle{ship.x, ship.box().top};
    state.shots.add({.at = muzzle, .velocity = {0, -ship.spec.shot_speed}});
    ship.reload = ship.spec.reload;
    events.add({EventKind::ShotFired, muzzle});
  }
  count_down(ship.reload);
}

void destroy_ship(State& state, Events& events) {
  if (state.phase != Phase::Playing) return;
  --state.lives;
  state.phase = Phase::ShipLost;
  state.phase_left = rules_of(state).ship_lost_pause;
  state.shots.clear();
  state.bombs.clear();
  state.ufo.reset();
  events.add({EventKind::ShipHit, state.ship.box().centre()});
}

} // namespace invaders::game
