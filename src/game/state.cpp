#include "invaders/game/state.hpp"

namespace invaders::game {
namespace {

/// Takes values one by one, so padding and byte order play no part.
class Fingerprint {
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
  Fingerprint print;
  print.add(state.setup.mode, state.random.state(), state.tick, state.phase, state.phase_left,
            state.score, state.level, state.lives, state.ship.x, state.ship.reload, state.ufo_wait,
            state.attack_wait, state.setup.ship);
  for (const Ticks boost : state.ship.boosts)
    print.add(boost);
  print.add_all(state.shots);
  print.add_all(state.bombs);
  print.add_all(state.formations);
  print.add_all(state.bunkers);
  print.add_all(state.divers);
  print.add_all(state.power_ups);
  if (state.mothership)
    print.add(state.mothership->at.x, state.mothership->health, state.mothership->reload);
  const Machine& machine = state.machine;
  print.add(machine.rack_y, machine.next_place, machine.freeze, machine.saucer_clock,
            machine.shots_finished);
  for (const Machine::BombSlot& slot : machine.bombs)
    print.add(slot.steps, slot.table_index);
  if (state.ufo) print.add(state.ufo->x, state.ufo->velocity, state.ufo->points);
  return print.value();
}

} // namespace invaders::game
