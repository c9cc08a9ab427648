#include "invaders/game/rules.hpp"

namespace invaders::game {
namespace {

/// Takes values one by one, so padding and byte order play no part.
class Hasher {
public:
  template <class... Values>
  void add(Values... values) {
    ((value_ = scramble(value_ + 1 + static_cast<std::uint64_t>(values))), ...);
  }

  template <class Item, std::size_t Capacity>
  void add_all(const Pool<Item, Capacity>& pool) {
    add(pool.size());
    for (const Item& item : pool)
      add_item(item);
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

private:
  void add_item(const Projectile& projectile) {
    add(projectile.at.x, projectile.at.y, projectile.velocity.x, projectile.velocity.y);
  }

  void add_item(const Alien& alien) {
    add(alien.offset.x, alien.offset.y, alien.species, alien.column);
  }

  void add_item(const Formation& formation) {
    add(formation.origin.x, formation.origin.y, formation.heading, formation.speed,
        formation.stride_so_far, formation.reload);
    add_all(formation.aliens);
  }

  void add_item(const Diver& diver) {
    add(diver.at.x, diver.at.y, diver.velocity.x, diver.species);
  }

  void add_item(const PowerUp& power_up) { add(power_up.at.x, power_up.at.y, power_up.boost); }

  void add_item(const Bunker& bunker) {
    for (const std::uint16_t row : bunker.chips())
      add(row);
  }

  std::uint64_t value_ = 0;
};

} // namespace

std::uint64_t hash(const State& state) {
  const std::uint64_t world_hash = rules_of(state).hash(state);
  if (!state.setup.together) return world_hash;
  Hasher hasher;
  hasher.add(world_hash);
  for (const Player& player : state.players) {
    hasher.add(player.score, player.lives, player.burning, player.away, player.ship.x,
               player.ship.reload, player.ship.grace, player.marksmanship.chain);
    for (const Ticks boost : player.ship.boosts)
      hasher.add(boost);
    hasher.add_all(player.shots);
  }
  return hasher.value();
}

std::uint64_t hash_revision_1(const State& state) {
  const auto& remix = own<RemixObjects>(state);
  const Player& player = state.players[0];
  Hasher hasher;
  hasher.add(state.setup.mode, state.random.state(), state.tick, state.phase, state.phase_left,
             player.score, state.level, player.lives, player.ship.x, player.ship.reload,
             state.ufo_wait, state.attack_wait, state.setup.ship);
  for (const Boost boost : {Boost::Spread, Boost::Shield, Boost::Slow})
    hasher.add(player.ship.time_left(boost));
  hasher.add_all(player.shots);
  hasher.add_all(state.bombs);
  hasher.add_all(state.formations);
  hasher.add_all(state.bunkers);
  hasher.add_all(remix.divers);
  hasher.add_all(remix.power_ups);
  if (remix.boss) hasher.add(remix.boss->at.x, remix.boss->health, remix.boss->reload);
  const auto& machine = own<Machine>(state);
  hasher.add(machine.rack_y, machine.next_place, machine.freeze, machine.saucer_clock,
             machine.shots_finished);
  for (const Machine::BombSlot& slot : machine.bombs)
    hasher.add(slot.steps, slot.table_index);
  if (state.ufo) hasher.add(state.ufo->x, state.ufo->velocity, state.ufo->points);
  return hasher.value();
}

std::uint64_t hash_revision_2(const State& state) {
  const auto& remix = own<RemixObjects>(state);
  const Player& player = state.players[0];
  Hasher hasher;
  hasher.add(hash_revision_1(state), player.marksmanship.chain, remix.level_time,
             remix.since_hit[0], remix.aim_wait);
  for (const Ticks boost : player.ship.boosts)
    hasher.add(boost);
  for (const Arrival& arrival : remix.arrivals)
    hasher.add(arrival.alien.place, arrival.alien.species, arrival.flown);
  if (remix.aim) hasher.add(remix.aim->place, remix.aim->target_x, remix.aim->time_left);
  if (remix.boss)
    hasher.add(remix.boss->at.y, remix.boss->attacks_made, remix.boss->target_x,
               remix.boss->warning_left, remix.boss->attack_left);
  return hasher.value();
}

} // namespace invaders::game
