#include "invaders/screens/name_field.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/input/bindings.hpp"
#include "invaders/store/format.hpp"

namespace invaders::screens {
namespace {

constexpr int field_columns = 15;

} // namespace

void type_into_name(std::string& name, input::KeyCode code) {
  if (code == input::key::backspace) {
    const auto is_first_byte = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
    name.erase(std::ranges::find_last_if(name, is_first_byte).begin(), name.end());
    return;
  }
  if (!input::key::is_character(code) || (code == U' ' && name.empty())) return;
  const std::string longer = name + input::to_text(code);
  if (printable(longer) == longer && width_of(longer) <= field_columns &&
      longer.size() <= store::longest_name_bytes)
    name = longer;
}

render::Line name_field(const std::string& name) {
  return {"[" + pad_right(clipped(name, field_columns) + "_", field_columns + 1) + "]",
          render::Colour::White};
}

} // namespace invaders::screens
