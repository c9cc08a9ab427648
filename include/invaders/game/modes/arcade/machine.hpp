#pragma once

#include "invaders/game/geometry.hpp"
#include "invaders/game/ticks.hpp"

#include <array>

namespace invaders::game {

/// The counters of the 1978 machine, which only the arcade mode uses. Heights are in its pixels.
struct Machine {
  /// The state of one kind of bomb.
  struct BombSlot {
    int steps = 0;       ///< Zero while it is free.
    int burst_steps = 0; ///< The steps that remain of its burst.
    bool skips_try = true;
    std::size_t table_index = 0;
  };

  int rack_y = 0;         ///< Of the bottom row, alive or not. It runs up.
  Point pass_step;        ///< What each alien moves by in this pass.
  int next_place = 0;     ///< Aliens before this place in the block have moved.
  int rightward_step = 2; ///< Becomes 3 for the last alien.
  bool turning = false;
  Ticks freeze = 0;
  Ticks next_note = 0;
  Ticks bombs_wait = 0;
  Ticks saucer_clock = 0;
  bool saucer_due = false;
  int shots_finished = 0;
  bool extra_ship_given = false;
  std::array<BombSlot, 3> bombs{};
};

} // namespace invaders::game
