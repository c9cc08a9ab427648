#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/event.hpp"
#include "invaders/game/state.hpp"

#include <string_view>

namespace invaders::game {

inline constexpr ShipSpec standard_ship{
    .size = {units(50), units(37.5)}, .speed = units(5), .shot_speed = units(10), .reload = 20};

inline constexpr Crater small_crater{
    0b00000000, //
    0b00010000, //
    0b00011100, //
    0b00111000, //
    0b00001000, //
    0b00000000, //
};

/// A mode: the numbers that the shared pieces read, and the functions that put them together.
struct Rules {
  std::string_view name;
  int lives = 3;
  Ticks ship_lost_pause = 90;
  Ticks level_cleared_pause = 100;
  Crater shot_crater = small_crater;
  Crater bomb_crater = small_crater;

  /// Lays out `state.level`.
  void (*begin_level)(State&) = nullptr;
  /// One tick with the ship in play.
  void (*play)(State&, Command, Events&) = nullptr;
};

const Rules& rules_of(Mode mode);

inline const Rules& rules_of(const State& state) {
  return rules_of(state.setup.mode);
}

} // namespace invaders::game
