#pragma once

#include "invaders/game/mode_info.hpp"
#include "invaders/game/modes/remix/patterns.hpp"
#include "invaders/game/rules.hpp"

/// Classic with changing formations, divers, power-ups and a mothership.
namespace invaders::game::remix {

extern const ModeInfo info;

inline constexpr int mothership_every = 5;

/// The formation of a level that has no mothership.
constexpr Pattern pattern_of(int level) {
  return static_cast<Pattern>((level - 1 - level / mothership_every) % pattern_count);
}

} // namespace invaders::game::remix
