#pragma once

#include "invaders/game/formation.hpp"

#include <algorithm>

namespace invaders::game {

enum class EventKind : std::uint8_t {
  ShotFired,

  MarchBeat, ///< `value` is the note, 0 to 3.
  AlienKilled,
  BunkerHit,
  UfoKilled, ///< `value` is the points.
  Deflected, ///< By a shield, or a shot and a bomb by each other.
  Dive,
  PowerUpCaught, ///< `value` is the Boost.
  BossHit,
  BossKilled, ///< `value` is the points.
  Warning,    ///< An attack is about to come.
  Beam,
  Bonus,     ///< `value` is the points.
  ChainRose, ///< `value` is the new multiplier.
  Victory,
  Record, ///< Raised by the game-over screen.
  ExtraShip,
  ShipHit,
  LevelCleared,
  GameOver,
};

struct Event {
  EventKind kind = EventKind::ShotFired;
  Point at{};
  int value = 0;
  Species species = Species::Octopus;
};

using Events = Pool<Event, 24>;

constexpr bool happened(const Events& events, EventKind kind) {
  return std::ranges::any_of(events, [kind](const Event& event) { return event.kind == kind; });
}

} // namespace invaders::game
