#include "invaders/game/classic.hpp"

#include "invaders/game/level.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"
#include "invaders/game/ufo.hpp"

namespace invaders::game::classic {
namespace {

constexpr Point first_alien{units(95), units(100)};

void begin_level(State& state) {
  Formation block = make_block(first_alien);
  block.reload = std::max(grace_period, fire_interval(state.level, block));
  state.formations.add(block);
  build_bunkers(state);
}

void play(State& state, Command command, Events& events) {
  command_ship(state, command, events);
  move_shots(state, state.level, events);
  for (Formation& formation : state.formations)
    advance(state, formation, events);
  patrol_at_random(state);
  move_bombs(state, events);
  check_invasion(state, events);
  check_level_cleared(state, events);
}

} // namespace

constexpr Rules rules{.name = "classic", .begin_level = begin_level, .play = play};

Length base_speed(int level) {
  return units(0.3) + units(0.1) * level;
}

Length march_speed(int level, const Formation& formation) {
  const Length base = base_speed(level);
  return base + 2 * base * formation.destroyed() / formation.full_strength;
}

Ticks fire_interval(int level, const Formation& formation) {
  return std::max(30, 120 - 15 * level - 60 * formation.destroyed() / formation.full_strength);
}

Length bomb_speed(int level) {
  return std::min(units(5), units(4) + units(0.25) * (level - 1));
}

void advance(State& state, Formation& formation, Events& events) {
  formation.speed = march_speed(state.level, formation);
  if (formation.march(stride, drop)) {
    trample_bunkers(state, formation);
    beat_march(state, events);
  }
  if (count_down(formation.reload)) {
    const Alien& gunner = formation.random_gunner(state.random);
    drop_bomb(state, formation.box_of(gunner), {0, bomb_speed(state.level)});
    formation.reload = fire_interval(state.level, formation);
  }
}

} // namespace invaders::game::classic
