#pragma once

#include "invaders/game/mode_info.hpp"

/// The 1978 machine's timings, tables and order of events, with classic's boxes in the same world.
/// Distances are scaled so that a crossing, a shot's flight and the descent take as many ticks.
namespace invaders::game::arcade {

extern const ModeInfo info;

/// The width of one of the machine's pixels.
inline constexpr Length pixel_width = block_pitch.width / 16;

/// Four of the machine's pixels upward: a shot takes 44 such steps to reach the top.
inline constexpr Length flight_step = units(11.6);

constexpr Length world_x(int machine_x) {
  return field.centre().x + (machine_x - 111) * pixel_width;
}

constexpr int machine_x(Length x) {
  return (x - world_x(0)) / pixel_width;
}

/// From the left of a 16-pixel cell to its middle.
inline constexpr int half_cell = 8;

/// Lays out the rack at the wave's starting height.
void set_up_rack(State& state);

/// Moves the next alien of the rack.
void ripple(State& state, Formation& rack);

/// Gives this tick's kind of bomb its turn: to fall, to burst or to start.
void update_bombs(State& state, Events& events);

/// How many steps every other bomb must have made before a new one starts.
int reload_steps(std::int64_t score);

/// The time between two notes of the march.
Ticks note_interval(int aliens);

/// Each kind of bomb has every third tick; the saucer shares the squiggly one's.
inline BombKind whose_turn(const State& state) {
  return static_cast<BombKind>(state.tick % 3);
}

} // namespace invaders::game::arcade
