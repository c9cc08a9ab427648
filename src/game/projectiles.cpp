#include "invaders/game/projectiles.hpp"

#include "invaders/game/ship.hpp"

#include <variant>

namespace invaders::game {
namespace {

struct AlienTarget {
  Formation* formation;
  const Alien* alien;
};
struct BunkerTarget {
  Bunker* bunker;
  Bunker::Impact impact;
};
struct UfoTarget {};
struct ShipTarget {};

/// Of all that is offered, keeps what a projectile meets first.
class FirstHit {
public:
  using Target = std::variant<std::monostate, AlienTarget, BunkerTarget, UfoTarget, ShipTarget>;

  explicit FirstHit(const Projectile& projectile) : path_{projectile.path()} {}

  void offer(Box box, const Target& target) {
    if (const auto when = path_.meets(box)) keep_if_sooner(*when, target);
  }

  void offer(Bunker& bunker) {
    if (!path_.hull().overlaps(bunker.box())) return;
    if (const auto impact = bunker.impact(path_)) {
      keep_if_sooner(impact->when, BunkerTarget{&bunker, *impact});
    }
  }

  void offer(Formation& formation) {
    if (!path_.hull().overlaps(formation.bounds())) return;
    for (const Alien& alien : formation.aliens) {
      if (const auto when = path_.meets(formation.box_of(alien))) {
        keep_if_sooner(*when, AlienTarget{&formation, &alien});
      }
    }
  }

  template <class Item, std::size_t Capacity>
  void offer_all(Pool<Item, Capacity>& pool) {
    for (Item& item : pool)
      offer(item);
  }

  /// Null unless the first thing hit is a `Kind`.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&target_);
  }

  [[nodiscard]] bool missed() const { return as<std::monostate>() != nullptr; }

private:
  void keep_if_sooner(Progress when, const Target& target) {
    if (when >= when_) return;
    when_ = when;
    target_ = target;
  }

  Sweep path_;
  Progress when_ = whole_path + 1;
  Target target_;
};

void kill_alien(State& state, AlienTarget target, int multiplier, Events& events) {
  Formation& formation = *target.formation;
  const Alien alien = *target.alien;
  const int points = points_for(alien.species) * multiplier;
  state.score += points;
  events.add({EventKind::AlienKilled, formation.centre_of(alien), points, alien.species});
  formation.aliens.remove(*target.alien);
  formation.measure();
  if (formation.aliens.empty()) state.formations.remove(formation);
}

void kill_ufo(State& state, Events& events) {
  state.score += state.ufo->points;
  events.add({EventKind::UfoKilled, state.ufo->box().centre(), state.ufo->points});
  state.ufo.reset();
}

void chip_bunker(BunkerTarget target, const Crater& crater, Events& events) {
  target.bunker->blast(target.impact, crater);
  events.add({EventKind::BunkerHit,
              target.bunker->chip_box(target.impact.column, target.impact.row).centre()});
}

/// Returns whether it is still over the field.
bool fly_on(Projectile& projectile) {
  projectile.at = projectile.at + projectile.velocity;
  return field.contains(projectile.box());
}

} // namespace

void move_shots(State& state, int multiplier, Events& events) {
  state.shots.remove_if([&](Projectile& shot) {
    FirstHit hit{shot};
    hit.offer_all(state.bunkers);
    hit.offer_all(state.formations);
    if (state.ufo) hit.offer(state.ufo->box(), UfoTarget{});

    if (hit.missed()) {
      if (fly_on(shot)) return false;
      events.add({EventKind::ShotSpent, shot.at - shot.velocity});
    } else if (const auto* alien = hit.as<AlienTarget>()) {
      kill_alien(state, *alien, multiplier, events);
    } else if (const auto* bunker = hit.as<BunkerTarget>()) {
      chip_bunker(*bunker, rules_of(state).shot_crater, events);
    } else {
      kill_ufo(state, events);
    }
    return true;
  });
}

void move_bombs(State& state, Events& events) {
  bool ship_hit = false;
  state.bombs.remove_if([&](Projectile& bomb) {
    FirstHit hit{bomb};
    hit.offer_all(state.bunkers);
    hit.offer(state.ship.box(), ShipTarget{});

    if (hit.missed()) return !fly_on(bomb);
    if (const auto* bunker = hit.as<BunkerTarget>()) {
      chip_bunker(*bunker, rules_of(state).bomb_crater, events);
    } else {
      ship_hit = true;
    }
    return true;
  });
  if (ship_hit) destroy_ship(state, events);
}

void drop_bomb(State& state, Box source, Point velocity) {
  const Point hatch{source.centre().x, source.bottom - Projectile::size.height / 2};
  state.bombs.add({.at = hatch, .velocity = velocity});
}

} // namespace invaders::game
