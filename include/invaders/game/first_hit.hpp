#pragma once

#include "invaders/game/state.hpp"

#include <variant>

namespace invaders::game {

/// Finds which of the offered targets a projectile meets first in one tick.
class FirstHit {
public:
  struct InFormation {
    Formation* formation;
    Alien* alien;
  };
  struct InBunker {
    Bunker* bunker;
    Bunker::Impact impact;
  };

  explicit FirstHit(const Projectile& projectile) : path_{projectile.path()} {}

  template <class Thing>
  void offer(Thing& thing) {
    if (const auto when = path_.meets(thing.box())) keep_if_sooner(*when, &thing);
  }

  template <class Thing>
  void offer(std::optional<Thing>& thing) {
    if (thing) offer(*thing);
  }

  template <class Thing, std::size_t Capacity>
  void offer(Pool<Thing, Capacity>& pool) {
    for (Thing& thing : pool)
      offer(thing);
  }

  void offer(Bunker& bunker) {
    if (!path_.hull().overlaps(bunker.box())) return;
    if (const auto impact = bunker.impact(path_))
      keep_if_sooner(impact->when, InBunker{&bunker, *impact});
  }

  void offer(Formation& formation) {
    if (!path_.hull().overlaps(formation.bounds())) return;
    for (Alien& alien : formation.aliens) {
      if (const auto when = path_.meets(formation.box_of(alien)))
        keep_if_sooner(*when, InFormation{&formation, &alien});
    }
  }

  /// Null unless the first thing hit is a `Kind`.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&target_);
  }

  [[nodiscard]] bool missed() const { return as<std::monostate>() != nullptr; }

private:
  using Target = std::variant<std::monostate, InFormation, InBunker, Ship*, Ufo*, Diver*, Arrival*,
                              Boss*, Projectile*>;

  void keep_if_sooner(Progress when, const Target& target) {
    if (when >= when_) return;
    when_ = when;
    target_ = target;
  }

  Sweep path_;
  Progress when_ = whole_path + 1;
  Target target_;
};

} // namespace invaders::game
