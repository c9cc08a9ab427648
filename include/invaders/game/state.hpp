#pragma once

#include "invaders/game/bunker.hpp"
#include "invaders/game/command.hpp"
#include "invaders/game/modes/arcade/machine.hpp"
#include "invaders/game/modes/remix/objects.hpp"
#include "invaders/game/player.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace invaders::game {

enum class Mode : std::uint8_t { Classic, Swarm, Remix, Arcade };

inline constexpr std::array all_modes{Mode::Classic, Mode::Swarm, Mode::Remix, Mode::Arcade};

enum class ShipKind : std::uint8_t { Fighter, Scout, Gunship };

inline constexpr std::array all_ships{ShipKind::Fighter, ShipKind::Scout, ShipKind::Gunship};

/// The revision of a mode's rules that new games are played by.
int latest_revision(Mode mode);

/// All that is chosen before a game. With the commands, it decides everything that follows.
struct Setup {
  Mode mode = Mode::Classic;
  std::uint64_t seed = 0;
  ShipKind ship = ShipKind::Fighter; ///< Always the fighter in a mode with a ship of its own.
  int players = 1;
  int revision = latest_revision(mode); ///< Of the rules. A stored game keeps its own.
  bool together = false; ///< The two players are a pair: both fly fighters, in one world.

  friend constexpr bool operator==(const Setup&, const Setup&) = default;
};

enum class Phase : std::uint8_t { Playing, ShipLost, LevelCleared, Launching, Over };

inline constexpr std::size_t most_formations = 24;

using ModeState = std::variant<std::monostate, RemixObjects, Machine>;

/// One world, as a plain value. Dead things leave their pool in the tick they die.
struct State {
  Setup setup;
  Random random;
  Ticks tick = 0;
  Phase phase = Phase::Playing;
  Ticks phase_left = 0; ///< Of any phase but Playing and Over.
  int level = 1;
  Pool<Player, seat_count> players; ///< One, or a pair.
  Pool<Projectile, 48> bombs;
  Pool<Bunker, 4> bunkers;
  std::optional<Ufo> ufo;
  Ticks ufo_wait = 0;
  Ticks attack_wait = 0; ///< Until the next grid arrives or the next alien dives.
  int march_note = 0;    ///< The next of the four.
  ModeState own;
  Pool<Formation, most_formations> formations;

  /// Of all its players.
  [[nodiscard]] std::int64_t score() const {
    return players[0].score + (setup.together ? players[1].score : 0);
  }
  [[nodiscard]] int lives() const {
    return players[0].lives + (setup.together ? players[1].lives : 0);
  }
};

/// A state as one of its players sees it.
struct Perspective {
  Perspective(const State& whole, Seat own = 0)
      : state{whole}, player{whole.players[own]}, seat{own} {}

  const State& state;
  const Player& player;
  Seat seat;
};

/// A mode's own state, for that mode.
template <class Own>
Own& own(State& state) {
  return std::get<Own>(state.own);
}

/// A mode's own state, for any reader. In another mode it is empty.
template <class Own>
const Own& own(const State& state) {
  static constexpr Own empty{};
  const Own* found = std::get_if<Own>(&state.own);
  return found != nullptr ? *found : empty;
}

/// A hash that no compiler changes. Replays carry it, so it is as fixed as their rules.
std::uint64_t hash(const State& state);

std::uint64_t hash_revision_1(const State& state);

/// The first hash, and all that remix gained in its second revision.
std::uint64_t hash_revision_2(const State& state);

} // namespace invaders::game
