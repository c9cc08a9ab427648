#include "invaders/game/ship.hpp"

namespace invaders::game {
namespace {

constexpr Length spread_drift = units(2.25);

void fire(State& state, Events& events) {
  Ship& ship = state.ship;
  const Point nose{ship.x, ship.box().top};
  const auto launch = [&](Length aside, Length drift) {
    state.shots.add({.at = nose + Point{aside, 0},
                     .velocity = {drift, -ship.spec.shot_speed},
                     .fired_at = state.tick,
                     .pierces = ship.has(Boost::Pierce)});
  };
  const Length aside = ship.spec.gun_gap / 2;
  launch(-aside, 0);
  if (aside > 0) launch(aside, 0);
  if (ship.has(Boost::Spread)) {
    launch(-aside, -spread_drift);
    launch(aside, spread_drift);
  }
  if (ship.has(Boost::Twin)) launch(ship.twin_x() - ship.x, 0);
  ++state.marksmanship.shots;
  ship.reload = ship.spec.reload;
  events.add({EventKind::ShotFired, nose});
}

} // namespace

const ShipSpec& ship_spec_of(const Setup& setup) {
  const Rules& rules = rules_of(setup);
  return rules.own_ship != nullptr ? *rules.own_ship
                                   : rules.ships[static_cast<std::size_t>(setup.ship)];
}

void launch_ship(State& state) {
  const ShipSpec& spec = ship_spec_of(state.setup);
  state.ship = {.spec = spec, .x = spec.start_x, .grace = grace_period};
  for (Formation& formation : state.formations)
    formation.reload = std::max(formation.reload, grace_period);
  rules_of(state).after_launch(state);
}

void steer_ship(Ship& ship, Direction direction) {
  const Length x =
      std::clamp(ship.x + sign(direction) * ship.spec.speed, ship.spec.least_x, ship.spec.most_x);
  ship.moving = toward(x - ship.x, 0);
  ship.x = x;
}

bool can_fire(const State& state) {
  const Ship& ship = state.ship;
  const bool blocked = ship.spec.single_shot && (ship.trigger_held || !state.shots.empty());
  return state.phase == Phase::Playing && ship.reload == 0 && !blocked;
}

void command_ship(State& state, Command command, Events& events) {
  Ship& ship = state.ship;
  steer_ship(ship, command.steer);
  if (command.fire && can_fire(state)) fire(state, events);
  ship.trigger_held = command.fire && ship.spec.single_shot;
  count_down(ship.reload);
  count_down(ship.grace);
  for (Ticks& boost : ship.boosts)
    count_down(boost);
}

void strike_ship(State& state, Events& events) {
  if (state.ship.grace == 0 && !state.ship.has(Boost::Shield)) return destroy_ship(state, events);
  events.add({EventKind::Deflected, {state.ship.x, state.ship.box().top}});
}

void destroy_ship(State& state, Events& events) {
  if (state.phase != Phase::Playing) return;
  --state.lives;
  state.ship.boosts = {};
  state.marksmanship.chain = 0;
  state.ship.moving = Direction::None;
  interrupt_play(state, Phase::ShipLost, rules_of(state).ship_lost_pause);
  events.add({EventKind::ShipHit, state.ship.box().centre()});
}

void interrupt_play(State& state, Phase phase, Ticks time) {
  state.phase = phase;
  state.phase_left = time;
  state.shots.clear();
  state.bombs.clear();
  state.ufo.reset();
}

} // namespace invaders::game
