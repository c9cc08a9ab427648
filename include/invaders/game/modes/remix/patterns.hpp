#pragma once

#include "invaders/game/formation.hpp"

#include <array>

namespace invaders::game {

/// The shapes of remix's formations, in the order in which they come.
enum class Pattern : std::uint8_t { Block, Vee, Circle, Serpent, Diamond, Towers };

inline constexpr int pattern_count = 6;

Formation make_pattern(Pattern pattern);

/// Turns the circle and ripples the serpent to where they are after `beat` beats. The rest are
/// rigid.
void animate(Formation& formation, Pattern pattern, int beat);

} // namespace invaders::game
