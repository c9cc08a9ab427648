#pragma once

#include "invaders/game/mode_info.hpp"

/// Endless survival: grids keep arriving, ever sooner, larger and faster.
namespace invaders::game::swarm {

extern const ModeInfo info;

/// The pressure rises by one this often, until more grids arrive than any ship can shoot.
inline constexpr Ticks pressure_interval = 20 * ticks_per_second;
inline constexpr int highest_pressure = 16;

inline constexpr Size pitch{units(40), units(37.5)};

std::string_view rank_for(std::int64_t score);

} // namespace invaders::game::swarm
