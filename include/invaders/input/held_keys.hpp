#pragma once

#include "invaders/base/pool.hpp"
#include "invaders/base/time.hpp"
#include "invaders/game/geometry.hpp"
#include "invaders/input/bindings.hpp"

namespace invaders::input {

/// The keys that are down, on a terminal that reports releases.
class HeldKeys {
public:
  /// A release can get lost. By this time a ship has crossed the world and a key has repeated.
  static constexpr std::chrono::seconds expiry_time{4};

  void press(KeyCode physical, std::optional<Action> action, Instant now);
  void release(KeyCode physical);
  void release_all() { keys_.clear(); }

  /// Lets go of keys that have given no sign of life for `expiry_time`.
  void expire(Instant now);

  /// Of two directions, the one pressed later.
  [[nodiscard]] game::Direction direction() const;
  [[nodiscard]] bool firing() const;

private:
  struct Held {
    KeyCode physical = 0;
    std::optional<Action> action{};
    Instant heard_at{};
    bool repeats = true; ///< Only the last key pressed does.
  };

  Pool<Held, 8> keys_;
};

} // namespace invaders::input
