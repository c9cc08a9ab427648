#pragma once

#include "invaders/game/mode_info.hpp"
#include "invaders/game/modes/remix/patterns.hpp"

/// Classic with changing formations, divers, power-ups and a mothership.
namespace invaders::game::remix {

extern const ModeInfo info;

inline constexpr int mothership_every = 5;

/// For a level with no mothership.
constexpr Pattern pattern_of(int level) {
  return static_cast<Pattern>((level - 1 - level / mothership_every) % pattern_count);
}

} // namespace invaders::game::remix
