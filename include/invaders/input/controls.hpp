#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/state.hpp"
#include "invaders/input/glide_steering.hpp"
#include "invaders/input/held_keys.hpp"
#include "invaders/input/repeats.hpp"
#include "invaders/input/step_steering.hpp"

namespace invaders::input {

enum class KeyStyle : std::uint8_t { Auto, Hold, Latch };

inline constexpr std::array all_key_styles{KeyStyle::Auto, KeyStyle::Hold, KeyStyle::Latch};

constexpr std::string_view name_of(KeyStyle style) {
  constexpr std::array<std::string_view, all_key_styles.size()> names{"auto", "hold", "latch"};
  return names[static_cast<std::size_t>(style)];
}

struct Assists {
  KeyStyle keys = KeyStyle::Auto;
  bool autofire = false;
};

/// Turns keys and the pointer into one command a tick.
class Controls {
public:
  /// For every key pressed in play, because one with no action still ends another's repeats, and
  /// for every release.
  void on_key(const Key& key, std::optional<Action> action, Instant now);
  void on_pointer(Pointer::Gesture gesture, game::Length world_x);

  /// True from a click until a key steers.
  [[nodiscard]] bool follows_pointer() const { return pointer_x_.has_value(); }

  void unlatch() { latched_ = game::Direction::None; }

  void release_all();

  /// Whether the player has asked for something new since the last tick. A repeat is not new.
  [[nodiscard]] bool has_new_input(game::Perspective view, Assists assists) const;

  game::Command take(game::Perspective view, Assists assists, Instant now);

private:
  [[nodiscard]] game::Command peek(game::Perspective view, Assists assists, Instant now) const;
  void note_stroke(const Key& key);
  void steer(game::Direction direction, const Key& key, Instant now);
  [[nodiscard]] game::Direction direction(const game::Ship& ship, KeyStyle style,
                                          Instant now) const;
  void step(game::Direction direction);

  HeldKeys held_;
  StepSteering steps_;
  GlideSteering glide_;
  KeyCode glide_key_ = 0;
  RepeatDetector repeats_;
  Instant last_key_at_;
  bool last_key_fired_ = false;
  bool fire_is_held_ = false; ///< Another key has ended its repeats, so its release cannot be seen.
  bool releases_seen_ = false; ///< Some terminals claim to send releases, and do not.
  bool touched_ = false;       ///< Since the last tick.
  game::Direction last_steer_ = game::Direction::None;
  game::Direction latched_ = game::Direction::None;
  game::Direction nudge_ = game::Direction::None; ///< Lets the briefest press move a column.
  game::Length nudge_left_ = 0;
  game::Ticks fire_wanted_for_ = 0;
  std::optional<game::Length> pointer_x_;
  std::optional<game::Length> wheel_x_; ///< Where the wheel has just turned.
  bool pointer_down_ = false;
};

} // namespace invaders::input
