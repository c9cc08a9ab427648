#include "invaders/app/name_field.hpp"

#include "invaders/input/bindings.hpp"
#include "invaders/render/text.hpp"
#include "invaders/store/text.hpp"

namespace invaders::app {

void NameField::type(input::KeyCode code) {
  if (code == input::key::backspace && !typed_.empty()) typed_.pop_back();
  // The kitty protocol puts Shift and its kin in the private use area.
  const bool is_character = code < input::key::up && (code < 0xE000 || code > 0xF8FF);
  if (!is_character || (code == U' ' && typed_.empty())) return;
  const std::string longer = text() + input::to_text(code);
  if (code >= U' ' && render::printable(longer) == longer && render::width_of(longer) <= columns &&
      longer.size() <= store::longest_name_bytes) {
    typed_ += code;
  }
}

std::string NameField::text() const {
  std::string bytes;
  for (const input::KeyCode code : typed_)
    bytes += input::to_text(code);
  return bytes;
}

} // namespace invaders::app
