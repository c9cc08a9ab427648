#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace invaders {

/// Decodes UTF-8. What is invalid or not printable becomes '?', so it can never act on a terminal.
std::wstring to_wide(std::string_view text);

/// The text with those replacements made, in UTF-8: safe to print.
std::string printable(std::string_view text);

int width_of(std::string_view text);

/// Printable, and no wider than `width` cells.
std::string clipped(std::string_view text, int width);

/// Broken at spaces into lines of at most `width` cells. A longer word is clipped.
std::vector<std::string> wrapped(std::string_view text, int width);

std::string pad_right(std::string_view text, int width);

std::string pad_left(std::string_view text, int width);

std::string repeated(std::string_view piece, int count);

/// As "1 game" or "2 games".
std::string counted(std::int64_t count, std::string_view noun);

std::string upper_case(std::string_view ascii);

} // namespace invaders
