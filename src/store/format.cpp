#include "invaders/store/format.hpp"

#include <algorithm>
#include <format>
#include <limits>

namespace invaders::store {

std::string Format::signature() const {
  return std::format("invaders {} {}\n", kind, version);
}

bool Format::is_signature(std::string_view line) const {
  if (!same_word(take_word(line), "invaders") || !same_word(take_word(line), kind)) return false;
  const std::optional<int> found = to_number(line, 1, std::numeric_limits<int>::max());
  if (found > version) throw NewerFormat{};
  return found.has_value();
}

std::string clean_name(std::string_view name) {
  std::string clean{trim(trim(name).substr(0, longest_name_bytes))};
  std::ranges::replace_if(
      clean, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, '?');
  return clean;
}

} // namespace invaders::store
