#include "invaders/game/ship.hpp"

#include "invaders/game/pair.hpp"

#include <utility>

namespace invaders::game {
namespace {

constexpr Length spread_drift = units(2.25);

/// How far from the middle each of a pair starts.
constexpr Length pair_offset = units(180);

void fire(Player& player, Ticks tick, Events& events) {
  Ship& ship = player.ship;
  const Point nose{ship.x, ship.box().top};
  const auto launch = [&](Length aside, Length drift) {
    player.shots.add({.at = nose + Point{aside, 0},
                      .velocity = {drift, -ship.spec.shot_speed},
                      .fired_at = tick,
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
  ++player.marksmanship.shots;
  ship.reload = ship.spec.reload;
  events.add({EventKind::ShotFired, nose});
}

} // namespace

ShipSpec ship_spec_of(const Setup& setup) {
  const Rules& rules = rules_of(setup);
  return rules.own_ship != nullptr ? *rules.own_ship : rules.ships[std::to_underlying(setup.ship)];
}

Ship new_ship(const Setup& setup, Seat seat) {
  const ShipSpec spec = ship_spec_of(setup);
  const Length offset = seat == 0 ? -pair_offset : pair_offset;
  return {.spec = spec, .x = spec.start_x + (setup.together ? offset : 0), .grace = grace_period};
}

void launch_ships(State& state) {
  for (Seat seat = 0; seat < state.players.size(); ++seat)
    state.players[seat].ship = new_ship(state.setup, seat);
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

bool can_fire(Perspective view) {
  const Ship& ship = view.player.ship;
  const bool blocked = ship.spec.single_shot && (ship.trigger_held || !view.player.shots.empty());
  return view.state.phase == Phase::Playing && view.player.is_flying() && ship.reload == 0 &&
         !blocked;
}

void command_ships(State& state, Commands commands, Events& events) {
  for (Seat seat = 0; seat < state.players.size(); ++seat) {
    Player& player = state.players[seat];
    if (!player.is_flying()) continue;
    const Command command = commands.by_seat[seat];
    Ship& ship = player.ship;
    steer_ship(ship, command.steer);
    if (command.fire && can_fire({state, seat})) fire(player, state.tick, events);
    ship.trigger_held = command.fire && ship.spec.single_shot;
    count_down(ship.reload);
    count_down(ship.grace);
    for (Ticks& boost : ship.boosts)
      count_down(boost);
  }
}

std::optional<Seat> seat_touching(const State& state, Box area) {
  const Seat seat = &nearest_ship(state, area.centre().x) == &state.players[0].ship ? 0 : 1;
  const Player& player = state.players[seat];
  return player.is_flying() && area.overlaps(player.ship.box()) ? std::optional{seat}
                                                                : std::nullopt;
}

bool is_exposed(const Player& player) {
  return player.ship.grace == 0 && !player.ship.has(Boost::Shield);
}

void strike_ships(State& state, std::array<bool, seat_count> struck, Events& events) {
  for (Seat seat = 0; seat < state.players.size(); ++seat) {
    Player& player = state.players[seat];
    if (!struck[seat] || !player.is_flying()) continue;
    if (is_exposed(player)) {
      destroy_ship(state, player, events);
    } else {
      events.add({EventKind::Deflected, {player.ship.x, player.ship.box().top}});
    }
  }
}

void destroy_ship(State& state, Player& player, Events& events) {
  if (state.phase != Phase::Playing) return;
  --player.lives;
  player.ship.boosts = {};
  player.ship.moving = Direction::None;
  player.marksmanship.chain = 0;
  const Ticks pause = rules_of(state).ship_lost_pause;
  if (state.setup.together) player.burning = pause;
  if (!state.setup.together || state.lives() == 0) interrupt_play(state, Phase::ShipLost, pause);
  events.add({EventKind::ShipHit, player.ship.box().centre()});
}

void interrupt_play(State& state, Phase phase, Ticks time) {
  state.phase = phase;
  state.phase_left = time;
  for (Player& player : state.players)
    player.shots.clear();
  state.bombs.clear();
  state.ufo.reset();
}

} // namespace invaders::game
