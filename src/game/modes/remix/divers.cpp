#include "invaders/game/modes/remix/rules.hpp"

#include "invaders/game/pair.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game::remix {
namespace {

constexpr Length most_drift = units(2.25);
constexpr Length steering = units(0.1);

/// A diver swings this far out to the side, and so comes in under a gun that never moves.
constexpr Length flanking_distance = units(150);

/// Aims once, at the line, and then flies straight, so that it can be dodged.
void steer_diver(Diver& diver, const Ship& ship) {
  // A spore flies straight out from its jelly until it turns on the ship.
  if (diver.at.y < diver_commits_at_y && diver.species == Species::Spore) return;
  if (diver.at.y < diver_commits_at_y) {
    const bool from_left = ship.x > field.centre().x;
    const Length wanted_x = ship.x + (from_left ? -flanking_distance : flanking_distance);
    diver.velocity.x +=
        std::clamp(wanted_x - diver.at.x - 20 * diver.velocity.x, -steering, steering);
  } else if (diver.at.y - diver.velocity.y < diver_commits_at_y) {
    diver.velocity.x = (ship.x - diver.at.x) / ((ship.box().top - diver.at.y) / diver.velocity.y);
  }
  diver.velocity.x = std::clamp(diver.velocity.x, -most_drift, most_drift);
}

void break_off_diver(State& state, Formation& formation, Events& events) {
  const Alien& alien = formation.aliens[state.random.below(formation.aliens.size())];
  // From close up there would be no time to react.
  if (formation.centre_of(alien).y >= diver_commits_at_y || alien.species > Species::Octopus ||
      alien.shielded)
    return;
  launch_diver(state, formation.centre_of(alien), 0, alien.species, events);
  remove_alien(state, formation, alien);
}

} // namespace

Ticks dive_interval(State& state) {
  return std::max(120,
                  state.random.between(240, 420) - tuning_of(state).diving.sooner.at(state.level));
}

void send_divers(State& state, Events& events) {
  if (!count_down(state.attack_wait)) return;
  state.attack_wait = hastened(dive_interval(state), pair_tuning(state).arrivals);
  const auto& objects = own<RemixObjects>(state);
  const auto at_once = std::ranges::count_if(tuning_of(state).diving.one_more_from,
                                             [&](int level) { return state.level >= level; });
  if (objects.divers.count() >= at_once) return;
  if (objects.boss && world_of(state).boss->has_escort) {
    launch_diver(state, objects.boss->at, 0, Species::Squid, events);
  } else if (!state.formations.empty()) {
    break_off_diver(state, state.formations[0], events);
  }
}

void launch_diver(State& state, Point from, Length drift, Species species, Events& events) {
  const Length speed = tuning_of(state).diving.speed.at(state.level);
  if (own<RemixObjects>(state).divers.add({from, {drift, speed}, species}) &&
      !happened(events, EventKind::Dive))
    events.add({EventKind::Dive, from});
}

void split_jellies(State& state, Events& events) {
  if (!happened(events, EventKind::AlienKilled)) return;
  for (const Event& event : Events{events}) {
    if (event.kind != EventKind::AlienKilled || event.species != Species::Jelly) continue;
    for (const int way : {-1, 1})
      launch_diver(state, event.at + Point{way * units(10), 0}, way * most_drift, Species::Spore,
                   events);
  }
}

void move_divers(State& state, Events& events) {
  std::array<bool, seat_count> struck{};
  own<RemixObjects>(state).divers.remove_if([&](Diver& diver) {
    const Size size = size_of(diver.species);
    steer_diver(diver, nearest_ship(state, diver.at.x));
    diver.at = diver.at + diver.velocity;
    diver.at.x = std::clamp(diver.at.x, field.left + size.width / 2, field.right - size.width / 2);
    if (diver.box().bottom > field.bottom && diver.species == Species::Spore) return true;
    if (diver.box().bottom > field.bottom) diver.at.y = field.top + size.height / 2;
    const std::optional<Seat> seat = seat_touching(state, diver.box());
    if (!seat) return false;
    events.add({EventKind::AlienKilled, diver.at, 0, diver.species});
    struck[*seat] = true;
    return true;
  });
  strike_ships(state, struck, events);
}

void recall_divers(State& state) {
  for (Diver& diver : own<RemixObjects>(state).divers)
    diver.at.y = field.top + size_of(diver.species).height / 2;
}

} // namespace invaders::game::remix
