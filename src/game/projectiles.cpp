#include "invaders/game/projectiles.hpp"

#include "invaders/game/first_hit.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game {
namespace {

void kill_alien(State& state, FirstHit::InFormation target, int multiplier, Events& events) {
  Formation& formation = *target.formation;
  const Species species = target.alien->species;
  award(state,
        {EventKind::AlienKilled, formation.centre_of(*target.alien),
         points_for(species) * multiplier, species},
        events);
  remove_alien(state, formation, *target.alien);
}

/// What shots and bombs share: bunkers, each other and the field's edge. Returns whether the
/// projectile has ended, or nothing if it has hit something else.
std::optional<bool> resolve_common(Projectile& projectile, const FirstHit& hit,
                                   const Crater& crater, Events& events) {
  if (hit.missed()) {
    projectile.at = projectile.at + projectile.velocity;
    return !field.contains(projectile.box());
  }
  if (const auto* target = hit.as<FirstHit::InBunker>()) {
    target->bunker->blast(target->impact, crater);
    events.add({EventKind::BunkerHit,
                target->bunker->chip_box(target->impact.column, target->impact.row).centre()});
    return true;
  }
  return std::nullopt;
}

template <class Others>
bool cancels(const FirstHit& hit, Others& others, Events& events) {
  const auto* other = hit.as<Projectile*>();
  if (other == nullptr) return false;
  events.add({EventKind::Deflected, (*other)->at});
  others.remove(**other);
  return true;
}

} // namespace

void award(State& state, const Event& kill, Events& events) {
  state.score += kill.value;
  events.add(kill);
}

void remove_alien(State& state, Formation& formation, const Alien& alien) {
  formation.aliens.remove(alien);
  formation.measure();
  if (formation.aliens.empty()) state.formations.remove(formation);
}

void move_shots(State& state, int multiplier, Events& events) {
  const Rules& rules = rules_of(state);
  state.shots.remove_if([&](Projectile& shot) {
    FirstHit hit{shot};
    hit.offer(state.bunkers);
    hit.offer(state.formations);
    rules.offer_targets(state, hit);
    hit.offer(state.ufo);
    if (rules.shots_cancel_bombs) hit.offer(state.bombs);

    if (const auto ended = resolve_common(shot, hit, rules.shot_crater, events)) return *ended;
    if (const auto* alien = hit.as<FirstHit::InFormation>()) {
      kill_alien(state, *alien, multiplier, events);
    } else if (const auto* ufo = hit.as<Ufo*>()) {
      award(state, {EventKind::UfoKilled, (*ufo)->box().centre(), (*ufo)->points}, events);
      state.ufo.reset();
    } else if (!cancels(hit, state.bombs, events)) {
      rules.hit_target(state, hit, shot.at, events);
    }
    return true;
  });
}

void move_bombs(State& state, Events& events) {
  const Rules& rules = rules_of(state);
  bool ship_hit = false;
  state.bombs.remove_if([&](Projectile& bomb) {
    FirstHit hit{bomb};
    hit.offer(state.bunkers);
    hit.offer(state.ship);
    if (rules.shots_cancel_bombs) hit.offer(state.shots);

    if (const auto ended = resolve_common(bomb, hit, rules.bomb_crater, events)) return *ended;
    if (!cancels(hit, state.shots, events)) ship_hit = true;
    return true;
  });
  if (ship_hit) strike_ship(state, events);
}

void drop_bomb(State& state, Box source, Point velocity, BombKind kind) {
  state.bombs.add(
      {{source.centre().x, source.bottom - Projectile::size.height / 2}, velocity, kind});
}

} // namespace invaders::game
