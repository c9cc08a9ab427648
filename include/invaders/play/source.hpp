#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/game/match.hpp"
#include "invaders/input/controls.hpp"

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
};

/// What they are given must outlive them.
std::unique_ptr<Source> key_source(input::Controls& controls, const input::Assists& assists);
std::unique_ptr<Source> bot_source();
std::unique_ptr<Source> replay_source(std::span<const game::Commands> commands);

} // namespace invaders::play
