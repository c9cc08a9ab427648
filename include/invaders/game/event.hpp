#pragma once

#include "invaders/game/formation.hpp"

namespace invaders::game {

enum class EventKind : std::uint8_t {
  ShotFired,
  ShotSpent, ///< It reached the top without a hit.
  MarchBeat, ///< `value` is the note, 0 to 3.
  AlienKilled,
  BunkerHit,
  UfoKilled, ///< `value` is the points.
  ShipHit,
  LevelCleared,
  GameOver,
};

/// Something that happened in a tick, for the picture and the sound to react to.
struct Event {
  EventKind kind = EventKind::ShotFired;
  Point at{};
  int value = 0;
  Species species = Species::Octopus;
};

using Events = Pool<Event, 16>;

constexpr bool happened(const Events& events, EventKind kind) {
  return std::any_of(events.begin(), events.end(),
                     [kind](const Event& event) { return event.kind == kind; });
}

} // namespace invaders::game
