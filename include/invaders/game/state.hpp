#pragma once

#include "invaders/game/bunker.hpp"
#include "invaders/game/machine.hpp"
#include "invaders/game/things.hpp"

#include <cstdint>
#include <optional>

namespace invaders::game {

enum class Mode : std::uint8_t { Classic, Swarm, Remix, Arcade };

inline constexpr std::array all_modes{Mode::Classic, Mode::Swarm, Mode::Remix, Mode::Arcade};

enum class ShipKind : std::uint8_t { Fighter, Scout, Gunship };

inline constexpr std::array all_ships{ShipKind::Fighter, ShipKind::Scout, ShipKind::Gunship};

/// All that is chosen before a game. With the commands, it decides everything that follows.
struct Setup {
  Mode mode = Mode::Classic;
  std::uint64_t seed = 0;
  ShipKind ship = ShipKind::Fighter; ///< Always the fighter in a mode with a ship of its own.
  int players = 1;

  friend constexpr bool operator==(const Setup&, const Setup&) = default;
};

enum class Phase : std::uint8_t { Playing, ShipLost, LevelCleared, Launching, Over };

inline constexpr std::size_t most_formations = 24;

/// One player's whole game, as a plain value. Dead things leave their pool in the tick they die.
struct State {
  Setup setup;
  Random random;
  Ticks tick = 0;
  Phase phase = Phase::Playing;
  Ticks phase_left = 0; ///< Of any phase but Playing and Over.
  std::int64_t score = 0;
  int level = 1;
  int lives = 0; ///< The ship in play counts.
  Ship ship;
  Pool<Projectile, 32> shots;
  Pool<Projectile, 48> bombs;
  Pool<Bunker, 4> bunkers;
  Pool<Diver, 6> divers;
  Pool<PowerUp, 8> power_ups;
  std::optional<Ufo> ufo;
  std::optional<Mothership> mothership;
  Ticks ufo_wait = 0;
  Ticks attack_wait = 0; ///< Until the next grid arrives or the next alien dives.
  int march_note = 0;    ///< The next of the four.
  Machine machine;
  Pool<Formation, most_formations> formations;
};

/// A fingerprint of the state that is the same under every compiler. Replays carry it, so what goes
/// into it is as fixed as the rules.
std::uint64_t hash(const State& state);

} // namespace invaders::game
