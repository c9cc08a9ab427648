#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/game/match.hpp"
#include "invaders/input/controls.hpp"
#include "invaders/store/replay.hpp"

#include <memory>

namespace invaders::play {

/// Where a game's commands come from.
class Source : NonMovable {
public:
  virtual ~Source() = default;

  virtual game::Commands next(const game::Match& match, Instant now) = 0;

  /// Whether the player has asked for something that is worth running the next tick early.
  [[nodiscard]] virtual bool is_urgent(const game::Match& /*match*/) const { return false; }
  [[nodiscard]] virtual bool has_ended(const game::Match& /*match*/) const { return false; }

  /// How many ticks another process has closed, if it keeps the time and not this one's clock.
  [[nodiscard]] virtual std::optional<game::Ticks> ticks_waiting() const { return std::nullopt; }

  /// Whether each tick must be played on time, however few frames are drawn.
  [[nodiscard]] virtual bool is_followed() const { return false; }

  /// Called after each tick, with the commands that `next` gave.
  virtual void on_tick(game::Commands /*commands*/, const store::Recording& /*recording*/,
                       Instant /*now*/) {}

  game::Seat seat = 0; ///< In a pair, the one that this process plays or looks from.
};

/// What they are given must outlive them.
std::unique_ptr<Source> key_source(input::Controls& controls, const input::Assists& assists);
std::unique_ptr<Source> two_key_source(input::Controls& first, input::Controls& second,
                                       const input::Assists& assists);
std::unique_ptr<Source> bot_source();
std::unique_ptr<Source> replay_source(std::span<const game::Commands> commands);

} // namespace invaders::play
