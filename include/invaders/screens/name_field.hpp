#pragma once

#include "invaders/input/event.hpp"
#include "invaders/render/panel.hpp"

namespace invaders::screens {

/// Takes a printable character or Backspace, and ignores any other key.
void type_into_name(std::string& name, input::KeyCode code);

render::Line name_field(const std::string& name);

} // namespace invaders::screens
