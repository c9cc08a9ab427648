#include "invaders/input/held_keys.hpp"

#include <algorithm>

namespace invaders::input {

void HeldKeys::press(KeyCode physical, std::optional<Action> action, Instant now) {
  release(physical);
  for (Held& held : keys_) {
    held.repeats = false;
    held.heard_at = now;
  }
  keys_.add({physical, action, now});
}

void HeldKeys::release(KeyCode physical) {
  keys_.remove_if([physical](const Held& held) { return held.physical == physical; });
}

void HeldKeys::expire(Instant now) {
  // Fire stops repeating when another key is pressed, but may still be held for minutes.
  keys_.remove_if([now](const Held& held) {
    return now - held.heard_at > expiry_time && (held.repeats || held.action != Action::Fire);
  });
}

game::Direction HeldKeys::direction() const {
  game::Direction latest = game::Direction::None;
  for (const Held& held : keys_) {
    if (held.action == Action::Left) latest = game::Direction::Left;
    if (held.action == Action::Right) latest = game::Direction::Right;
    if (held.action == Action::Down) latest = game::Direction::None;
  }
  return latest;
}

bool HeldKeys::firing() const {
  return std::ranges::any_of(keys_, [](const Held& held) { return held.action == Action::Fire; });
}

} // namespace invaders::input
