#include "invaders/game/modes/arcade/arcade.hpp"

#include "invaders/game/projectiles.hpp"

#include <span>
#include <utility>

namespace invaders::game::arcade {
namespace {

using BombSlot = Machine::BombSlot;

/// Columns count from 1 at the left.
constexpr std::array plunger_columns{1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8};
constexpr std::array squiggly_columns{11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10};

constexpr int burst_steps = 4;
constexpr int few_aliens = 8;

int next_in(std::span<const int> table, BombSlot& slot) {
  const int column = table[slot.table_index];
  slot.table_index = (slot.table_index + 1) % table.size();
  return column;
}

int column_over_ship(const State& state, const Formation& rack) {
  const Length from_first_cell = state.players[0].ship.x - rack.origin.x + block_pitch.width / 2;
  return std::clamp(from_first_cell / block_pitch.width + 1, 1, block_columns);
}

void try_to_start(State& state, BombKind kind, BombSlot& slot) {
  const Formation& rack = state.formations[0];
  if (kind == BombKind::Rolling && std::exchange(slot.skips_try, false)) return;
  if (kind == BombKind::Plunger && rack.aliens.size() == 1) return;
  if (kind == BombKind::Squiggly && state.ufo) return;
  for (const BombSlot& other : own<Machine>(state).bombs) {
    if (other.steps > 0 && other.steps <= reload_steps(state.players[0].score)) return;
  }
  int column = column_over_ship(state, rack);
  if (kind == BombKind::Plunger) column = next_in(plunger_columns, slot);
  if (kind == BombKind::Squiggly) column = next_in(squiggly_columns, slot);
  if (const Alien* gunner = rack.lowest_in(column - 1)) {
    drop_bomb(state, rack.box_of(*gunner), {}, kind);
    slot.steps = 1;
  }
}

} // namespace

int reload_steps(std::int64_t score) {
  for (const auto& [below, steps] : {std::pair{300, 48}, {1100, 16}, {2100, 11}, {3100, 8}}) {
    if (score < below) return steps;
  }
  return 7;
}

void update_bombs(State& state, Events& events) {
  const bool may_start = count_down(own<Machine>(state).bombs_wait);
  if (state.formations.empty()) return;
  const BombKind kind = whose_turn(state);
  BombSlot& slot = own<Machine>(state).bombs[std::to_underlying(kind)];

  const Length step =
      state.formations[0].aliens.count() <= few_aliens ? flight_step * 5 / 4 : flight_step;
  bool falling = false;
  for (Projectile& bomb : state.bombs) {
    bomb.velocity.y = bomb.kind == kind ? step : 0;
    falling = falling || bomb.kind == kind;
  }
  if (falling) {
    ++slot.steps;
    slot.burst_steps = burst_steps;
  } else if (slot.steps == 0) {
    slot.burst_steps = burst_steps;
    if (may_start) try_to_start(state, kind, slot);
  } else if (--slot.burst_steps == 0) {
    slot = {.table_index = slot.table_index};
  }
  move_bombs(state, events);
  // Between steps a bomb has its mean speed, so that the bot can predict it.
  for (Projectile& bomb : state.bombs)
    bomb.velocity.y = step / 3;
}

} // namespace invaders::game::arcade
