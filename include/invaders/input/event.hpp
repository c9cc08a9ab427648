#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace invaders::input {

/// A Unicode character, a control character for Ctrl with a letter, or one of the keys below.
using KeyCode = char32_t;

namespace key {

inline constexpr KeyCode enter = U'\r';
inline constexpr KeyCode escape = 0x1B;
inline constexpr KeyCode backspace = 0x7F;
inline constexpr KeyCode up = 0x110000;
inline constexpr KeyCode down = up + 1;
inline constexpr KeyCode right = up + 2;
inline constexpr KeyCode left = up + 3;

/// The kitty protocol gives Shift and the like codes in the private use area.
constexpr bool is_character(KeyCode code) {
  return code < up && (code < 0xE000 || code > 0xF8FF);
}

constexpr KeyCode control(KeyCode letter) {
  return letter & 0x1FU;
}

} // namespace key

enum class Stroke : std::uint8_t {
  Typed, ///< Plain bytes: a press or a repeat, and no release will follow.
  Press, ///< In a form that a terminal with key releases also uses.
  Repeat,
  Release,
};

struct Key {
  KeyCode code = 0; ///< What it means, with Shift and Ctrl applied.
  Stroke stroke = Stroke::Typed;
  KeyCode physical = code; ///< The same in a press and its release, whatever Shift does between.
  KeyCode latin = code;    ///< What the key in that place means on a US keyboard, if known.

  friend bool operator==(const Key&, const Key&) = default;
};

/// A mouse or a finger, in cells from 0.
struct Pointer {
  /// Termux sends a dragged finger as a wheel that turns where the drag began.
  enum class Gesture : std::uint8_t { Hover, Press, Drag, Release, WheelUp, WheelDown };

  Gesture gesture = Gesture::Hover;
  int column = 0;
  int row = 0;

  [[nodiscard]] bool is_down() const {
    return gesture == Gesture::Press || gesture == Gesture::Drag;
  }

  friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// An answer or a report from the terminal.
struct Report {
  enum class Kind : std::uint8_t {
    FocusLost,
    Status,        ///< Answers CSI 5 n.
    Attributes,    ///< Answers CSI c; `text` is the parameters.
    Model,         ///< Answers CSI > c; `text` is the parameters.
    UnitId,        ///< Answers CSI = c; `text` is in hex.
    KeyboardFlags, ///< Answers CSI ? u; `value` is the flags.
    CursorColumn,  ///< Answers CSI 6 n; `value` counts from 0.
    Background,    ///< Answers OSC 11; `value` is 0xRRGGBB.
    PaletteColour, ///< Answers OSC 4.
    Name,          ///< Answers CSI > q; `text` is such as "XTerm(398)".
  };

  Kind kind = Kind::Status;
  int value = 0;
  std::string text{};

  friend bool operator==(const Report&, const Report&) = default;
};

using Event = std::variant<Key, Pointer, Report>;

} // namespace invaders::input
