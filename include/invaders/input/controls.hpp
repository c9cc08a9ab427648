#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/state.hpp"
#include "invaders/input/held_keys.hpp"
#include "invaders/input/repeat_steering.hpp"

namespace invaders::input {

enum class KeyStyle : std::uint8_t { Hold, Latch };

inline constexpr std::array all_key_styles{KeyStyle::Hold, KeyStyle::Latch};

constexpr std::string_view name_of(KeyStyle style) {
  return style == KeyStyle::Hold ? "hold" : "latch";
}

struct Assists {
  KeyStyle keys = KeyStyle::Hold;
  bool autofire = false;
};

/// Turns keys and the pointer into one command a tick.
class Controls {
public:
  /// Call this for every key on every screen: it learns whether the terminal sends releases.
  void observe(const Key& key);

  /// For every key pressed in play: one with no action still ends another's repeats.
  void on_key(const Key& key, std::optional<Action> action, Instant now);
  void on_pointer(Pointer::Gesture gesture, game::Length world_x);

  /// From a click until a key steers.
  [[nodiscard]] bool follows_pointer() const { return pointer_x_.has_value(); }

  void unlatch() { latched_ = game::Direction::None; }

  void release_all();

  /// Whether the player has asked for something new since the last tick. A repeat is not new.
  [[nodiscard]] bool has_new_input(const game::State& state, Assists assists) const;

  game::Command take(const game::State& state, Assists assists, Instant now);

private:
  [[nodiscard]] game::Command peek(const game::State& state, Assists assists) const;
  void steer(game::Direction direction, const Key& key, Instant now);
  [[nodiscard]] game::Direction direction(const game::Ship& ship, KeyStyle style) const;

  HeldKeys held_;
  RepeatSteering repeats_;
  bool releases_seen_ = false; ///< Some terminals claim to send releases, and do not.
  bool touched_ = false;       ///< Since the last tick.
  game::Direction last_steer_ = game::Direction::None;
  game::Direction latched_ = game::Direction::None;
  game::Direction nudge_ = game::Direction::None; ///< Lets the briefest press move a column.
  game::Length nudge_left_ = 0;
  game::Ticks fire_wanted_for_ = 0;
  std::optional<game::Length> pointer_x_;
  bool pointer_down_ = false;
};

} // namespace invaders::input
