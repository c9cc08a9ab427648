#pragma once

#include "invaders/store/format.hpp"

#include <vector>

namespace invaders::store {

inline constexpr std::size_t largest_settings_bytes = std::size_t{64} * 1024;

/// One `option = value` line. What the names mean is not known here.
struct Setting {
  std::string name; ///< In lower case, with '-' between words.
  std::optional<std::string> value;
  int line = 0;
};

/// Throws a FormatError that begins with the line's number, or NewerFormat.
std::vector<Setting> read_settings(std::string_view text);

std::string to_text(const std::vector<Setting>& settings);

} // namespace invaders::store
