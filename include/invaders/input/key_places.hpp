#pragma once

#include "invaders/input/event.hpp"

namespace invaders::input {

/// For a letter of a common non-Latin layout, the US key in its place; for a digit of the keypad,
/// its arrow. Any other key is itself.
KeyCode key_in_place_of(KeyCode code);

} // namespace invaders::input
