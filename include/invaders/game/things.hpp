#pragma once

#include "invaders/game/formation.hpp"
#include "invaders/game/sweep.hpp"

#include <utility>

// What moves in the world, apart from formations.
namespace invaders::game {

struct ShipSpec {
  Size size;
  Length speed = 0;
  Length shot_speed = 0;
  Ticks reload = 0;
  Length gun_gap = 0;       ///< Between twin guns; zero for one gun.
  bool single_shot = false; ///< One in the air at a time, and a fresh press for each.
  Length start_x = field.centre().x;
  Length least_x = field.left + size.width / 2;
  Length most_x = field.right - size.width / 2;
};

enum class Boost : std::uint8_t { Spread, Shield, Slow, Pierce, Twin, Bounce };

inline constexpr std::array all_boosts{Boost::Spread, Boost::Shield, Boost::Slow,
                                       Boost::Pierce, Boost::Twin,   Boost::Bounce};

struct Ship {
  ShipSpec spec;
  Length x = 0; ///< Of its centre. It stands on the ground.
  Direction moving = Direction::None;

  Ticks reload = 0;
  Ticks grace = 0; ///< Nothing can end a life until this has run out.
  bool trigger_held = false;
  std::array<Ticks, all_boosts.size()> boosts{};

  [[nodiscard]] constexpr Box box() const {
    return Box::around({x, field.bottom - spec.size.height / 2}, spec.size);
  }

  /// Where the second gun of Boost::Twin stands.
  [[nodiscard]] constexpr Length twin_x() const { return field.right - x; }

  constexpr auto& time_left(this auto& self, Boost boost) {
    return self.boosts[std::to_underlying(boost)];
  }
  [[nodiscard]] constexpr bool has(Boost boost) const { return time_left(boost) > 0; }
};

enum class BombKind : std::uint8_t { Rolling, Plunger, Squiggly };

struct Projectile {
  static constexpr Size size{units(4), units(12)};

  Point at;
  Point velocity;
  BombKind kind = BombKind::Squiggly;
  Ticks fired_at = 0; ///< The shots of one volley share it.
  bool counted =
      false; ///< Its volley has hit something, so it can be neither a hit nor a miss again.
  bool pierces = false;

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size); }
  [[nodiscard]] constexpr Sweep path() const { return {box(), velocity}; }
};

constexpr int accuracy_percent(std::int64_t hits, std::int64_t shots) {
  return shots == 0 ? 0 : static_cast<int>((100 * std::min(hits, shots) + shots / 2) / shots);
}

/// How well a player shoots. A volley counts as one shot.
struct Marksmanship {
  int shots = 0;
  int hits = 0;
  int chain = 0; ///< Hits since the last miss.
  Ticks last_hit_at = -1;

  [[nodiscard]] constexpr int percent() const { return accuracy_percent(hits, shots); }
};

struct Ufo {
  static constexpr Size size{units(70), units(37.5)};

  Length x = 0;
  Length velocity = 0; ///< For each step.
  int points = 0;
  Ticks ticks_per_step = 1;

  [[nodiscard]] constexpr Box box() const {
    return Box::around({x, field.top + size.height / 2}, size);
  }
};

} // namespace invaders::game
