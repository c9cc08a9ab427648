#include "invaders/game/projectiles.hpp"

#include "invaders/game/first_hit.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game {
namespace {

constexpr Length bounce_speed = units(12);

void count_hit(Player& player, Projectile& shot, Ticks tick) {
  Marksmanship& tally = player.marksmanship;
  tally.last_hit_at = tick;
  ++tally.chain;
  if (shot.counted) return;
  ++tally.hits;
  for (Projectile& other : player.shots)
    other.counted = other.counted || other.fired_at == shot.fired_at;
}

/// Any hit since a shot was fired makes up for it, so that quick fire is no handicap.
void count_miss(Player& player, const Projectile& shot) {
  if (!shot.counted && player.marksmanship.last_hit_at < shot.fired_at)
    player.marksmanship.chain = 0;
}

/// Returns whether the shot has ended.
bool hit_enemy(State& state, Player& player, const FirstHit& hit, const Projectile& shot,
               int multiplier, Events& events) {
  if (const auto* target = hit.as<FirstHit::InFormation>()) {
    const auto [formation, alien] = *target;
    if (strike_alien(player, *alien, formation->centre_of(*alien), shot, multiplier, events))
      remove_alien(state, *formation, *alien);
    return !shot.pierces;
  }
  if (const auto* ufo = hit.as<Ufo*>()) {
    award(player, {EventKind::UfoKilled, (*ufo)->box().centre(), (*ufo)->points}, events);
    state.ufo.reset();
    return true;
  }
  return rules_of(state).hit_target(state, player, hit, shot, events);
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

void award(Player& player, const Event& kill, Events& events) {
  player.score += kill.value;
  events.add(kill);
}

bool strike_alien(Player& player, Alien& alien, Point at, const Projectile& shot, int multiplier,
                  Events& events) {
  if (!shot.pierces && (alien.shielded || alien.species == Species::Beetle)) {
    if (!alien.shielded) alien.species = Species::BareBeetle;
    events.add({EventKind::Deflected, {shot.at.x, at.y + size_of(alien.species).height / 2}});
    return false;
  }
  award(player, {EventKind::AlienKilled, at, points_for(alien.species) * multiplier, alien.species},
        events);
  return true;
}

void remove_alien(State& state, Formation& formation, const Alien& alien) {
  formation.aliens.remove(alien);
  formation.measure();
  if (formation.aliens.empty()) state.formations.remove(formation);
}

void move_shots(State& state, Player& player, int multiplier, Events& events) {
  const Rules& rules = rules_of(state);
  player.shots.remove_if([&](Projectile& shot) {
    FirstHit hit{shot};
    hit.offer(state.bunkers);
    hit.offer(state.formations);
    rules.offer_targets(state, hit);
    hit.offer(state.ufo);
    if (rules.shots_cancel_bombs) hit.offer(state.bombs);

    if (const auto ended = resolve_common(shot, hit, rules.shot_crater, events)) {
      if (*ended && hit.missed()) count_miss(player, shot);
      return *ended;
    }
    if (cancels(hit, state.bombs, events)) return true;
    count_hit(player, shot, state.tick);
    return hit_enemy(state, player, hit, shot, multiplier, events);
  });
}

void move_bombs(State& state, Events& events) {
  const Rules& rules = rules_of(state);
  auto& first_shots = state.players[0].shots;
  std::array<bool, seat_count> struck{};
  state.bombs.remove_if([&](Projectile& bomb) {
    FirstHit hit{bomb};
    hit.offer(state.bunkers);
    for (Player& player : state.players) {
      if (player.is_flying()) hit.offer(player.ship);
    }
    if (rules.shots_cancel_bombs) hit.offer(first_shots);
    if (const auto ended = resolve_common(bomb, hit, rules.bomb_crater, events)) return *ended;
    if (cancels(hit, first_shots, events)) return true;
    const Seat seat = *hit.as<Ship*>() == &state.players[0].ship ? 0 : 1;
    if (Player& player = state.players[seat]; player.ship.has(Boost::Bounce)) {
      player.shots.add({.at = bomb.at,
                        .velocity = {0, -bounce_speed},
                        .fired_at = -1,
                        .counted = true,
                        .pierces = true});
      events.add({EventKind::Deflected, bomb.at});
    } else {
      struck[seat] = true;
    }
    return true;
  });
  strike_ships(state, struck, events);
}

void drop_bomb(State& state, Box source, Point velocity, BombKind kind) {
  state.bombs.add(
      {{source.centre().x, source.bottom - Projectile::size.height / 2}, velocity, kind});
}

} // namespace invaders::game
