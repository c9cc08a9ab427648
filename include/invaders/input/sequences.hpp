#pragma once

#include "invaders/input/event.hpp"

#include <optional>
#include <string_view>

namespace invaders::input {

/// The meaning of `CSI parameters final_byte`, if it has one for us.
std::optional<Event> decode_control_sequence(std::string_view parameters, char final_byte);

/// The meaning of `ESC O byte`: an arrow, with Ctrl in rxvt, or a key of the keypad.
std::optional<Event> decode_shifted_key(char byte);

/// The meaning of `OSC body ST` or `DCS body ST`, if it has one for us.
std::optional<Event> decode_system_command(std::string_view body);

/// A mouse report from its button code and its position, which counts from 1.
std::optional<Event> decode_pointer(int buttons, int column, int row);

} // namespace invaders::input
