#pragma once

#include "invaders/input/controls.hpp"

namespace invaders::bot {

struct KeyboardSpec {
  Duration repeat_delay = std::chrono::milliseconds{500};
  bool reports_releases = false;
};

/// A keyboard and its terminal: only the last key pressed repeats, until it comes up.
class Keyboard {
public:
  static constexpr std::chrono::milliseconds repeat_interval{35};

  Keyboard(KeyboardSpec spec, input::Controls& controls) : spec_{spec}, controls_{&controls} {}

  void press(input::KeyCode code, Instant now) {
    repeating_ = code;
    pressed_at_ = now;
    next_repeat_at_ = now + spec_.repeat_delay;
    send(code, input::Stroke::Press, now);
  }

  void release(input::KeyCode code) {
    if (code == repeating_) repeating_ = 0;
    if (spec_.reports_releases) send(code, input::Stroke::Release, {});
  }

  /// Sends the repeats that are due.
  void advance(Instant now) {
    for (; repeating_ != 0 && next_repeat_at_ <= now; next_repeat_at_ += repeat_interval)
      send(repeating_, input::Stroke::Repeat, next_repeat_at_);
  }

  /// Whether a key has begun to repeat, and no other has been pressed since.
  [[nodiscard]] bool is_repeating(input::KeyCode code) const {
    return code == repeating_ && next_repeat_at_ > pressed_at_ + spec_.repeat_delay;
  }

private:
  void send(input::KeyCode code, input::Stroke stroke, Instant now) {
    const input::Key key{code, spec_.reports_releases ? stroke : input::Stroke::Typed};
    controls_->on_key(key, bindings_.action_of(key), now);
  }

  KeyboardSpec spec_;
  input::Controls* controls_;
  input::Bindings bindings_;
  input::KeyCode repeating_ = 0;
  Instant pressed_at_;
  Instant next_repeat_at_;
};

} // namespace invaders::bot
