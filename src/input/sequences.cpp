#include "invaders/input/sequences.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace invaders::input {
namespace {

/// The `index`th piece of `text` between separators; empty if there is none.
std::string_view piece(std::string_view text, char separator, int index) {
  for (; index > 0; --index) {
    const std::size_t end = text.find(separator);
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  return text.substr(0, text.find(separator));
}

/// Parameters are separated by ';' and their parts by ':'. A missing or absurd one is `otherwise`.
int parameter(std::string_view parameters, int index, int part, int otherwise) {
  constexpr int largest = 0x10FFFF;
  const std::string_view digits = piece(piece(parameters, ';', index), ':', part);
  int value = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value >= 0 && value <= largest ? value : otherwise;
}

Stroke stroke_of(std::string_view parameters) {
  switch (parameter(parameters, 1, 1, 1)) {
  case 2: return Stroke::Repeat;
  case 3: return Stroke::Release;
  default: return Stroke::Press;
  }
}

/// The kitty protocol gives the keypad codes of its own.
KeyCode without_keypad(int code) {
  constexpr int keypad_0 = 57399;
  if (code >= keypad_0 && code <= keypad_0 + 9) return U'0' + static_cast<KeyCode>(code - keypad_0);
  switch (code) {
  case 57414: return key::enter;
  case 57417: return key::left;
  case 57418: return key::right;
  case 57419: return key::up;
  case 57420: return key::down;
  default: return static_cast<KeyCode>(code);
  }
}

/// CSI key:shifted:base ; modifiers:stroke u
Key decode_kitty_key(std::string_view parameters) {
  constexpr unsigned shift = 1;
  constexpr unsigned control = 4;
  const int plain = parameter(parameters, 0, 0, 0);
  const auto modifiers = static_cast<unsigned>(std::max(1, parameter(parameters, 1, 0, 1)) - 1);
  const int shifted = (modifiers & shift) != 0 ? parameter(parameters, 0, 1, plain) : plain;
  Key result{.code = without_keypad(shifted),
             .stroke = stroke_of(parameters),
             .physical = without_keypad(plain),
             .latin = without_keypad(parameter(parameters, 0, 2, plain))};
  const KeyCode letter = result.physical < 0x80 ? result.physical : result.latin;
  if ((modifiers & control) != 0 && letter >= U'a' && letter <= U'z') {
    result.code = result.latin = key::control(letter);
  }
  return result;
}

} // namespace

std::optional<Event> decode_pointer(int buttons, int column, int row) {
  constexpr unsigned motion = 32;
  constexpr unsigned wheel = 64;
  constexpr unsigned extra = 128;
  constexpr unsigned no_button = 3;
  const auto bits = static_cast<unsigned>(buttons);
  if ((bits & extra) != 0 || column < 1 || row < 1) return std::nullopt;
  using enum Pointer::Gesture;
  if ((bits & wheel) != 0) {
    if ((bits & no_button) > 1) return std::nullopt;
    return Pointer{(bits & no_button) == 0 ? WheelUp : WheelDown, column - 1, row - 1};
  }
  const bool down = (bits & no_button) != no_button;
  const std::array gestures =
      (bits & motion) != 0 ? std::array{Hover, Drag} : std::array{Release, Press};
  return Pointer{gestures[down ? 1 : 0], column - 1, row - 1};
}

std::optional<Event> decode_control_sequence(std::string_view parameters, char final_byte) {
  using enum Report::Kind;
  if (parameters.starts_with('?')) {
    if (final_byte == 'c') return Report{Attributes, 0, std::string{parameters.substr(1)}};
    if (final_byte == 'u') return Report{KeyboardFlags, parameter(parameters.substr(1), 0, 0, 0)};
    return std::nullopt;
  }
  if (parameters.starts_with('>') && final_byte == 'c')
    return Report{Model, 0, std::string{parameters.substr(1)}};
  if (parameters.starts_with('<') && (final_byte == 'M' || final_byte == 'm')) {
    parameters.remove_prefix(1);
    // A release names its button here; the older form says "no button" instead.
    const int buttons = parameter(parameters, 0, 0, 0) | (final_byte == 'm' ? 3 : 0);
    return decode_pointer(buttons, parameter(parameters, 1, 0, 0), parameter(parameters, 2, 0, 0));
  }
  if (parameters.find_first_not_of("0123456789;:") != std::string_view::npos) return std::nullopt;
  // rxvt's arrows with Shift.
  if (parameters.empty() && final_byte >= 'a' && final_byte <= 'd')
    return decode_shifted_key(final_byte);
  switch (final_byte) {
  case 'A':
  case 'B':
  case 'C':
  case 'D': return Key{key::up + static_cast<KeyCode>(final_byte - 'A'), stroke_of(parameters)};
  case 'u': return decode_kitty_key(parameters);
  case 'O': return Report{FocusLost};
  case 'n': return Report{Status};
  case 'R': return Report{CursorColumn, parameter(parameters, 1, 0, 1) - 1};
  default: return std::nullopt;
  }
}

std::optional<Event> decode_shifted_key(char byte) {
  if (byte == 'M') return Key{key::enter};
  if (byte >= 'A' && byte <= 'D') return Key{key::up + static_cast<KeyCode>(byte - 'A')};
  if (byte >= 'a' && byte <= 'd') return Key{key::up + static_cast<KeyCode>(byte - 'a')};
  if (byte >= 'p' && byte <= 'y') return Key{U'0' + static_cast<KeyCode>(byte - 'p')};
  return std::nullopt;
}

std::optional<Event> decode_system_command(std::string_view body) {
  if (body.starts_with(">|")) return Report{Report::Kind::Name, 0, std::string{body.substr(2)}};
  if (body.starts_with("!|")) return Report{Report::Kind::UnitId, 0, std::string{body.substr(2)}};
  if (body.starts_with("4;") && piece(body, ';', 2).starts_with("rgb"))
    return Report{Report::Kind::PaletteColour};
  if (!body.starts_with("11;rgb")) return std::nullopt;
  unsigned colour = 0;
  for (int channel = 0; channel < 3; ++channel) {
    // One to four hex digits, of which the first two are enough.
    const std::string_view digits = piece(piece(body, ':', 1), '/', channel).substr(0, 2);
    unsigned level = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), level, 16).ec !=
        std::errc{}) {
      return std::nullopt;
    }
    colour = colour << 8U | (digits.size() == 1 ? level * 17 : level);
  }
  return Report{Report::Kind::Background, static_cast<int>(colour)};
}

} // namespace invaders::input
