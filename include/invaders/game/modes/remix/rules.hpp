#pragma once

#include "invaders/game/modes/remix/tuning.hpp"

namespace invaders::game::remix {

/// Below this height a diver keeps its course.
inline constexpr Length diver_commits_at_y = units(330);

/// Now and then, an alien breaks off from its formation, or from a boss that has an escort.
void send_divers(State& state, Events& events);
Ticks dive_interval(State& state);

void launch_diver(State& state, Point from, Length drift, Species species, Events& events);

/// Each jelly that this tick has killed leaves two spores.
void split_jellies(State& state, Events& events);

/// Divers swoop at the ship from the side. One that misses comes round again, unless it is a spore.
void move_divers(State& state, Events& events);

/// Puts them back at the top, so that a new ship is not hit at once.
void recall_divers(State& state);

/// Sends the waiting aliens in from the top corners, and adds each to the formation as it lands.
void move_arrivals(State& state, Pattern pattern);

inline bool is_arriving(const RemixObjects& objects) {
  return !objects.waiting.empty() || !objects.arrivals.empty();
}

void update_shields(Formation& formation);

/// From time to time a sniper picks the ship's place, and fires at it a moment later.
void update_snipers(State& state, Events& events);

Boss make_boss(const State& state);

/// From 0.
int phase_of(const State& state, const Boss& boss);

/// The boss sweeps from side to side, stops to signal an attack, and makes it.
void move_boss(State& state, Boss& boss, Events& events);

/// Takes a boss back to its height, with no attack under way.
void cancel_boss_attack(Boss& boss);

void wound_boss(State& state, Player& player, Point at, Events& events);

/// An attack that has been signalled, or a beam or a lunge that is under way.
struct Warning {
  Point from;
  Length x = 0; ///< Where it will meet the ship's height.
  Length half_width = 0;
  Ticks arrives = 0; ///< In the enemy's time.
  Ticks passes = 0;
};

using Warnings = Pool<Warning, 16>;

/// What the screen shows and the bots dodge. Empty in other modes.
Warnings warnings_of(const State& state);

void add_boss_warnings(const State& state, const Boss& boss, Warnings& warnings);

/// Where a beam burns, if one does.
std::optional<Box> beam_of(const Boss& boss);

/// A bomb's speed when it is aimed by a sniper or a boss's bolt.
inline constexpr Length bolt_speed = units(12);

/// How long a bomb takes from `source` to the ship's height.
Ticks fall_time(const State& state, Box source, Length speed);

/// Drops a bomb that will meet the ship's height at `target_x`, but for `drift`.
void aim_bomb(State& state, Box source, Length target_x, Length speed, Length drift = 0);

constexpr Ticks duration_of(Boost boost) {
  return (boost == Boost::Spread ? 6 : 7) * ticks_per_second;
}

/// Now and then, lets a power-up fall from one of this tick's kills.
void drop_power_ups(State& state, const Events& events);

/// Power-ups fall to the ground, unless the ship catches them.
void move_power_ups(State& state, Events& events);

} // namespace invaders::game::remix
