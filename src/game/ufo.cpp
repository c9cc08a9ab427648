#include "invaders/game/level.hpp"

namespace invaders::game {
namespace {

constexpr Length patrol_speed = units(2.5);
constexpr Ticks shortest_wait = 12 * ticks_per_second;
constexpr Ticks longest_wait = 25 * ticks_per_second;

} // namespace

void launch_ufo(State& state, Length velocity, int points) {
  constexpr Length half_width = Ufo::size.width / 2;
  const Length x = velocity > 0 ? field.left + half_width : field.right - half_width;
  state.ufo = Ufo{x, velocity, points};
}

void move_ufo(State& state) {
  if (!state.ufo) return;
  state.ufo->x += state.ufo->velocity;
  if (!field.contains(state.ufo->box())) state.ufo.reset();
}

void patrol_at_random(State& state) {
  if (state.ufo) {
    move_ufo(state);
  } else if (state.ufo_wait == 0) {
    state.ufo_wait = state.random.between(shortest_wait, longest_wait);
  } else if (count_down(state.ufo_wait)) {
    const Length velocity = state.random.one_in(2) ? patrol_speed : -patrol_speed;
    launch_ufo(state, velocity, 50 * state.random.between(1, 6));
  }
}

} // namespace invaders::game
