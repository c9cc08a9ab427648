#pragma once

#include "invaders/game/patterns.hpp"
#include "invaders/game/rules.hpp"

/// Classic with changing formations, divers, power-ups and a mothership.
namespace invaders::game::remix {

extern const Rules rules;

inline constexpr int mothership_every = 5;

/// For a level with no mothership.
constexpr Pattern pattern_of(int level) {
  return static_cast<Pattern>((level - 1 - level / mothership_every) % pattern_count);
}

} // namespace invaders::game::remix
