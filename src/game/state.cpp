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
            state.score, state.level, state.lives, state.ship.x, state.ship.reload, state.ufo_wait);
  print.add_all(state.shots);
  print.add_all(state.bombs);
  print.add_all(state.formations);
  print.add_all(state.bunkers);
  if (state.ufo) print.add(state.ufo->x, state.ufo->velocity, state.ufo->points);
  return print.value();
}

} // namespace invaders::game
