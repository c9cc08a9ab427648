#pragma once

#include "invaders/game/modes/classic.hpp"
#include "invaders/game/modes/remix/patterns.hpp"

namespace invaders::game::remix {

inline constexpr int levels_per_world = 5;

/// A boss's health is shared evenly among its phases.
struct BossPhase {
  int speed_percent = 100;
  Ticks reload = 0;
  std::span<const Attack> attacks; ///< In turn.
};

struct BossSpec {
  std::span<const BossPhase> phases;
  Ramp health;
  Ramp points;
  Ramp haste;   ///< Taken off each reload.
  Ramp warning; ///< From the signal to the attack.
  Ramp bomb_speed;
  Length fan_drift = 0;
  bool has_escort = false; ///< Divers come from it unannounced, and outlive it.
};

/// Four waves and a boss.
struct World {
  std::array<Wave, levels_per_world - 1> waves;
  const BossSpec* boss = nullptr;
};

struct Diving {
  Ramp sooner;                      ///< Taken off each wait.
  std::array<int, 4> one_more_from; ///< The levels from which one, two and more may be out at once.
  Ramp speed;
};

/// All that differs between the revisions of remix.
struct Tuning {
  std::span<const World> worlds; ///< After the last, the first comes again.
  bool is_campaign = false;      ///< Each world has its own look, and the last one an ending.
  classic::Pace pace{};
  Diving diving;
  Ramp sniper_reload{};
  Ramp sniper_warning{};
  bool waves_fly_in = false;
  int boost_kinds = 3;
  int kills_per_power_up = 14;
  int levels_per_multiple = 1; ///< Of the points for a kill.
  int most_chain_multiplier = 1;
  int level_bonus = 0; ///< For a clean level, and for a quick one, before the level's multiple.
};

const Tuning& tuning_of(const State& state);

/// The world's number within its lap, from 0.
int world_index(const State& state);

const World& world_of(const State& state);

inline bool is_boss_level(int level) {
  return level % levels_per_world == 0;
}

/// From 1.
int lap_of(const State& state);

/// Whether this level's end is the end of the campaign.
bool is_last_level(const State& state);

} // namespace invaders::game::remix
