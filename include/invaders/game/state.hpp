#pragma once

#include "invaders/game/bunker.hpp"
#include "invaders/game/formation.hpp"

#include <cstdint>
#include <optional>

namespace invaders::game {

enum class Mode : std::uint8_t { Classic };

/// All that is chosen before a game. With the commands, it decides everything that follows.
struct Setup {
  Mode mode = Mode::Classic;
  std::uint64_t seed = 0;
};

enum class Phase : std::uint8_t { Playing, ShipLost, LevelCleared, Over };

/// What a ship can do.
struct ShipSpec {
  Size size;
  Length speed = 0;
  Length shot_speed = 0;
  Ticks reload = 0;
};

struct Ship {
  ShipSpec spec;
  Length x = 0; ///< Of its centre. It stands on the ground.
  Direction moving = Direction::None;
  Length set_off_from_x = 0; ///< Where the current move began.
  Ticks reload = 0;

  [[nodiscard]] constexpr Box box() const {
    return Box::around({x, field.bottom - spec.size.height / 2}, spec.size);
  }
};

/// A shot or a bomb.
struct Projectile {
  static constexpr Size size{units(4), units(12)};

  Point at;
  Point velocity;

  [[nodiscard]] constexpr Box box() const { return Box::around(at, size); }
  [[nodiscard]] constexpr Sweep path() const { return {box(), velocity}; }
};

struct Ufo {
  static constexpr Size size{units(70), units(37.5)};

  Length x = 0;
  Length velocity = 0;
  int points = 0;

  [[nodiscard]] constexpr Box box() const {
    return Box::around({x, field.top + size.height / 2}, size);
  }
};

/// One player's whole game, as a plain value. Dead things leave their pool in the tick they die.
struct State {
  Setup setup;
  Random random;
  Ticks tick = 0;
  Phase phase = Phase::Playing;
  Ticks phase_left = 0; ///< Of the pause after a lost ship or a cleared level.
  std::int64_t score = 0;
  int level = 1;
  int lives = 0; ///< The ship in play counts.
  Ship ship;
  Pool<Projectile, 24> shots;
  Pool<Projectile, 32> bombs;
  Pool<Formation, 8> formations;
  Pool<Bunker, 4> bunkers;
  std::optional<Ufo> ufo;
  Ticks ufo_wait = 0;
  int march_note = 0; ///< The next of the four.
};

/// A fingerprint of the state that is the same under every compiler.
std::uint64_t hash(const State& state);

} // namespace invaders::game
