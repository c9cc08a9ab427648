#pragma once

#include "invaders/game/modes/arcade/arcade.hpp"
#include "support/games.hpp"

namespace invaders::test {

/// An arcade game in which no bomb ever starts, and only an invasion can hurt.
inline game::State quiet_arcade(int wave = 1, int aliens = 55) {
  game::State state = at_level({game::Mode::Arcade}, wave);
  game::own<game::Machine>(state).bombs_wait = 1'000'000;
  thin_to(state, aliens);
  return state;
}

/// Plays until `done` holds, and returns how long that took.
template <class Condition>
game::Ticks run_until(game::State& state, Condition done, game::Command command = idle) {
  game::Ticks ticks = 0;
  for (; !done() && ticks < 100'000; ++ticks)
    step(state, command);
  return ticks;
}

} // namespace invaders::test
