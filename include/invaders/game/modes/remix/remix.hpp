#pragma once

#include "invaders/game/modes/remix/tuning.hpp"

namespace invaders::game::remix {

extern const ModeInfo info;

/// The chain's multiplier rises by one at every so many hits.
inline constexpr int hits_per_multiple = 6;

/// A chain breaks after this long with no hit.
inline constexpr Ticks chain_time = 3 * ticks_per_second;

/// A level that is cleared within this time earns a bonus.
inline constexpr Ticks quick_time = 30 * ticks_per_second;

/// How long play stops after a boss, and after the last one.
inline constexpr Ticks boss_pause = 300;
inline constexpr Ticks ending_pause = 780;

/// 1 in any mode or revision that has no chain.
int chain_multiplier(const State& state, const Player& player);

/// The world whose look and music a game has: 0 unless it is a campaign.
int theme_of(const State& state);

bool is_campaign(const State& state);

} // namespace invaders::game::remix
