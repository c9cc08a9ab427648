#pragma once

#include "invaders/input/event.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace invaders::input {

enum class Action : std::uint8_t {
  Left,
  Right,
  Down,
  Up,
  StepLeft,
  StepRight,
  Fire,
  Choose,
  Autofire,
  Latch,
  Pause,
  Mute,
  Music,
  Glyphs,
  Help,
  Quit,
  Interrupt,
  Suspend,
  Redraw,
};

struct ActionInfo {
  Action action;
  std::string_view name; ///< In the config file; empty if its keys cannot be changed.
  std::u32string_view default_keys;
  std::string_view description;
};

/// The one list behind the keys themselves, `--help` and the help screen.
std::span<const ActionInfo> all_actions();

/// "Left", "Space", "A", "Ctrl-C".
std::string name_of(KeyCode code);

/// The reverse of `name_of`, in any case.
std::optional<KeyCode> key_named(std::string_view name);

std::string to_text(KeyCode code);

/// Whether a key always keeps its meaning, so that no binding can lock a player out of the menus.
bool is_fixed(KeyCode code);

enum class Layout : std::uint8_t { Qwerty, Azerty, Dvorak, Vi };

inline constexpr std::array all_layouts{Layout::Qwerty, Layout::Azerty, Layout::Dvorak, Layout::Vi};

constexpr std::string_view name_of(Layout layout) {
  constexpr std::array<std::string_view, all_layouts.size()> names{"qwerty", "azerty", "dvorak",
                                                                   "vi"};
  return names[std::to_underlying(layout)];
}

/// Maps keys to actions. Letter case never matters.
class Bindings {
public:
  explicit Bindings(Layout layout);
  Bindings() : Bindings{Layout::Qwerty} {}

  /// Gives an action these keys in place of all but its fixed ones, taking them from any other.
  void bind(Action action, std::span<const KeyCode> codes);

  /// A letter of another script that has no binding does what the key in its place would, and so
  /// does a digit of the keypad.
  [[nodiscard]] std::optional<Action> action_of(const Key& key) const;

  /// "Left, A".
  [[nodiscard]] std::string names_for(Action action) const;

private:
  struct Binding {
    KeyCode code;
    Action action;
  };

  [[nodiscard]] std::optional<Action> find(KeyCode code) const;

  std::vector<Binding> bindings_;
};

} // namespace invaders::input
