#include "invaders/game/remix.hpp"

#include "invaders/game/classic.hpp"
#include "invaders/game/divers.hpp"
#include "invaders/game/level.hpp"
#include "invaders/game/mothership.hpp"
#include "invaders/game/power_ups.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"
#include "invaders/game/ufo.hpp"

namespace invaders::game::remix {
namespace {

/// A pattern moves this often. Every tick would look no smoother, and cost far more bytes.
constexpr Ticks pattern_beat = 6;

Ticks dive_interval(State& state) {
  return std::max(120, state.random.between(240, 420) - 10 * state.level);
}

void begin_level(State& state) {
  if (state.level % mothership_every == 0) {
    state.mothership = make_mothership(state.level);
    build_bunkers(state);
  } else {
    classic::deploy(state, make_pattern(pattern_of(state.level)));
  }
  state.attack_wait = dive_interval(state);
}

void send_diver(State& state, Events& events) {
  state.attack_wait = dive_interval(state);
  if (state.divers.count() >= std::min({state.level, 2 + state.level / 6, 4})) return;
  if (state.mothership) {
    launch_diver(state, state.mothership->at, Species::Squid, events);
  } else if (!state.formations.empty()) {
    break_off_diver(state, state.formations[0], events);
  }
}

void move_enemy(State& state, Events& events) {
  for (Formation& formation : state.formations) {
    if (++formation.age % pattern_beat == 0)
      animate(formation, pattern_of(state.level), formation.age / pattern_beat);
    classic::advance(state, formation, events);
  }
  if (state.mothership) {
    move_mothership(state, *state.mothership);
  } else {
    patrol_at_random(state);
  }
  if (count_down(state.attack_wait)) send_diver(state, events);
  move_divers(state, events);
  move_bombs(state, events);
}

void play(State& state, Command command, Events& events) {
  command_ship(state, command, events);
  move_shots(state, state.level, events);
  drop_power_ups(state, events);
  move_power_ups(state, events);
  if (state.tick % enemy_slowness(state) == 0) move_enemy(state, events);
  check_invasion(state, events);
  check_level_cleared(state, events);
}

} // namespace

constexpr Rules rules{.name = "remix", .begin_level = begin_level, .play = play};

} // namespace invaders::game::remix
