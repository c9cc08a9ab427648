#include "invaders/game/modes/classic.hpp"

#include "invaders/game/level.hpp"
#include "invaders/game/pair.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

#include <cstdlib>

namespace invaders::game::classic {
namespace {

const Alien& choose_gunner(State& state, const Formation& formation, int draws) {
  const Length target_x = choose_target(state).x;
  const auto distance = [&](const Alien* alien) {
    return std::abs(formation.centre_of(*alien).x - target_x);
  };
  const Alien* nearest = &formation.random_gunner(state.random);
  for (; draws > 1; --draws) {
    const Alien* other = &formation.random_gunner(state.random);
    if (distance(other) < distance(nearest)) nearest = other;
  }
  return *nearest;
}

void begin_level(State& state) {
  deploy(state, make_block(block_start));
  build_bunkers(state);
}

void play(State& state, Commands commands, Events& events) {
  command_ships(state, commands, events);
  for (Player& player : state.players)
    move_shots(state, player, state.level, events);
  for (Formation& formation : state.formations)
    advance(state, formation, events);
  patrol_at_random(state);
  move_bombs(state, events);
  check_invasion(state, events);
  check_level_cleared(state, events);
}

constexpr std::array revisions{Rules{.own_ship = &fighter,
                                     .pair = PairTuning{.march = 160, .fire = 200},
                                     .begin_level = begin_level,
                                     .play = play}};

constexpr std::array help{HelpLine{"Shoot all 55 before they land."},
                          HelpLine{"Three lives; four bunkers that wear away."},
                          HelpLine{""},
                          HelpLine{"10 x level", "Octopus"},
                          HelpLine{"20 x level", "Crab"},
                          HelpLine{"30 x level", "Squid"},
                          HelpLine{"50 to 300", "UFO"}};

} // namespace

constexpr ModeInfo info{.name = "classic", .revisions = revisions, .help = help};

Length march_speed(int level, const Formation& formation, const Pace& pace) {
  const Length base = pace.speed.at(level);
  return base + 2 * base * formation.destroyed() / formation.full_strength;
}

Ticks fire_interval(int level, const Formation& formation, const Pace& pace) {
  return std::max(30, pace.reload.at(level) - 60 * formation.destroyed() / formation.full_strength);
}

void deploy(State& state, Formation formation, const Pace& pace) {
  formation.reload = std::max(grace_period, fire_interval(state.level, formation, pace));
  state.formations.add(formation);
}

void advance(State& state, Formation& formation, Events& events, const Pace& pace) {
  const PairTuning pair = pair_tuning(state);
  formation.speed = march_speed(state.level, formation, pace) * pair.march / 100;
  if (formation.march(stride, drop)) {
    trample_bunkers(state, formation);
    beat_march(state, events);
  }
  if (count_down(formation.reload)) {
    const Alien& gunner = choose_gunner(state, formation, pace.draws.at(state.level));
    drop_bomb(state, formation.box_of(gunner),
              {0, pace.bomb_speed.at(state.level) * pair.bomb_speed / 100});
    formation.reload = hastened(fire_interval(state.level, formation, pace), pair.fire);
  }
}

} // namespace invaders::game::classic
