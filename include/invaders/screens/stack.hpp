#pragma once

#include "invaders/screens/screen.hpp"

namespace invaders::screens {

/// What a key asks of the program as a whole.
enum class Request : std::uint8_t { None, Quit, Suspend, Redraw };

/// Gives input and time to the top screen, carries out its transitions, and handles the keys that
/// work on every screen.
class Stack {
public:
  Stack(Context& context, Instant now);

  /// Opens the demo, the replay or the lobby that the options ask for, if any.
  void begin(Instant now);

  Request on_event(const input::Event& event, Instant now);

  /// Acts on a key that might have been a held key's first repeat, once no second one has come.
  Request settle_keys(Instant now);

  void on_reply(store::StorageReply reply, Instant now);
  void on_resize(render::GridSize size, Instant now);
  void pause(PauseCause cause, Instant now) { apply(top().pause(cause), now); }
  void advance(Instant now);

  /// The part of `advance` that goes on while the link is silent: others may be playing.
  void exchange(Instant now);

  /// When to call `advance` again; never, on a screen where nothing moves.
  [[nodiscard]] Deadline wake_at() const;

  const render::Scene& draw(render::Look look);

  [[nodiscard]] Screen& top() const { return *screens_.back(); }

  /// Whether the sound stream should run.
  [[nodiscard]] bool is_audible() const;
  [[nodiscard]] sound::Ambience ambience() const;

private:
  Request apply(Transition transition, Instant now);
  Request on_key(const input::Key& key, Instant now);
  Request on_action(input::Action action, Instant now);
  Request on_pointer(const input::Pointer& pointer, Instant now);
  [[nodiscard]] bool fits() const {
    return is_playable(context_.size, context_.surroundings.glyphs);
  }
  [[nodiscard]] bool finer_would_fit() const;
  Request on_too_small(bool accepts);

  Context& context_;
  std::vector<ScreenPointer> screens_;
  render::Scene scene_;
  std::optional<input::Action> undecided_;
};

} // namespace invaders::screens
