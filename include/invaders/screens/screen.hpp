#pragma once

#include "invaders/display/terminal_facts.hpp"
#include "invaders/screens/context.hpp"

namespace invaders::screens {

class Screen;
using ScreenPointer = std::unique_ptr<Screen>;

enum class Close : std::uint8_t {
  None,
  This,
  All, ///< Down to the title screen.
  Program,
};

/// What a screen asks of the stack: to close some screens, and then to open others.
struct Transition {
  template <class... Screens>
  Transition(Close closing = Close::None, Screens... screens) : close{closing} {
    (opened.push_back(std::move(screens)), ...);
  }

  Close close;
  std::vector<ScreenPointer> opened;
  bool guards_keys = false;
};

enum class PauseCause : std::uint8_t {
  Player,
  QuitKey,
  Interruption, ///< The window lost the focus or became too small, or the job was stopped.
  SilentLink,
  NobodyThere,
  Resumed,
};

/// Takes actions and time, draws, and returns transitions. Only the top screen is called, except
/// where it says otherwise.
class Screen : NonMovable {
public:
  explicit Screen(Context& shared) : context{shared} {}
  virtual ~Screen() = default;

  /// Called each time that the screen comes to the top.
  virtual void on_show(Instant /*now*/) {}

  /// Sees each press before it becomes an action. It consumes the key by returning a transition.
  virtual std::optional<Transition>
  on_key(const input::Key& /*key*/, std::optional<input::Action> /*action*/, Instant /*now*/) {
    return std::nullopt;
  }
  virtual Transition on_action(input::Action action, Instant now) = 0;

  /// `button` is the menu item under a tap.
  virtual Transition on_tap(std::optional<std::size_t> button) = 0;
  virtual std::optional<Transition> on_pointer(const input::Pointer& /*pointer*/) {
    return std::nullopt;
  }

  /// Something outside the screen calls for a pause.
  virtual Transition pause(PauseCause /*cause*/) { return {}; }

  virtual Transition advance(Instant /*now*/) { return {}; }
  [[nodiscard]] virtual Deadline wake_at() const { return std::nullopt; }

  /// For every screen in the stack, in every turn of the loop.
  virtual void exchange(Instant /*now*/) {}

  /// For every screen in the stack, from the bottom up, before the top one's `draw`.
  virtual void draw_background(render::Scene& /*scene*/) {}
  virtual void draw(render::Scene& scene) = 0;
  virtual void draw_notices(render::Scene& scene) { context.notices.draw(scene); }

  /// Whether the game moves while this screen is on top.
  [[nodiscard]] virtual bool runs_game() const { return false; }
  /// Whether all sound stops while this screen is anywhere in the stack.
  [[nodiscard]] virtual bool silences() const { return false; }
  [[nodiscard]] virtual display::Reporting reporting() const { return display::Reporting::Clicks; }

protected:
  Context& context;
};

/// Marks a transition that comes while the player's fingers are still on the keys of play.
inline Transition unannounced(Transition transition, bool is_so = true) {
  transition.guards_keys = is_so;
  return transition;
}

} // namespace invaders::screens
