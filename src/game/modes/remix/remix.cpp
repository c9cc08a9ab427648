#include "invaders/game/modes/remix/remix.hpp"

#include "invaders/game/first_hit.hpp"
#include "invaders/game/level.hpp"
#include "invaders/game/modes/classic.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game::remix {
namespace {

/// A pattern moves this often. Every tick would look no smoother, and cost far more bytes.
constexpr Ticks pattern_beat = 6;

constexpr int diver_bonus = 2;

Ticks dive_interval(State& state) {
  return std::max(120, state.random.between(240, 420) - 10 * state.level);
}

void begin_level(State& state) {
  if (state.level % mothership_every == 0) {
    own<RemixObjects>(state).mothership = make_mothership(state.level);
    build_bunkers(state);
  } else {
    classic::deploy(state, make_pattern(pattern_of(state.level)));
  }
  state.attack_wait = dive_interval(state);
}

void send_diver(State& state, Events& events) {
  state.attack_wait = dive_interval(state);
  if (own<RemixObjects>(state).divers.count() >= std::min({state.level, 2 + state.level / 6, 4}))
    return;
  if (own<RemixObjects>(state).mothership) {
    launch_diver(state, own<RemixObjects>(state).mothership->at, Species::Squid, events);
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
  if (own<RemixObjects>(state).mothership) {
    move_mothership(state, *own<RemixObjects>(state).mothership);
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
  auto& objects = own<RemixObjects>(state);
  if (objects.divers.empty() && !objects.mothership) check_level_cleared(state, events);
  if (state.phase != Phase::Playing) objects.power_ups.clear();
}

void offer_targets(State& state, FirstHit& hit) {
  hit.offer(own<RemixObjects>(state).divers);
  hit.offer(own<RemixObjects>(state).mothership);
}

void hit_target(State& state, const FirstHit& hit, Point shot, Events& events) {
  if (hit.as<Diver*>() == nullptr) return wound_mothership(state, shot, events);
  const Diver& diver = **hit.as<Diver*>();
  award(state,
        {EventKind::AlienKilled, diver.at, points_for(diver.species) * state.level * diver_bonus,
         diver.species},
        events);
  own<RemixObjects>(state).divers.remove(diver);
}

constexpr std::array revisions{Rules{.initial_state = RemixObjects{},
                                     .begin_level = begin_level,
                                     .play = play,
                                     .after_launch = recall_divers,
                                     .offer_targets = offer_targets,
                                     .hit_target = hit_target}};

constexpr std::array help{HelpLine{"New formations, and aliens that dive."},
                          HelpLine{"Catch what falls from your kills."},
                          HelpLine{""},
                          HelpLine{"two more shots, to the sides", "SPREAD"},
                          HelpLine{"nothing can hit you", "SHIELD"},
                          HelpLine{"the enemy at half speed", "SLOW"},
                          HelpLine{"double points", "Diver"},
                          HelpLine{"every fifth level", "Mothership"}};

} // namespace

constexpr ModeInfo info{.name = "remix", .revisions = revisions, .help = help, .has_music = true};

} // namespace invaders::game::remix
