#include "invaders/base/utf8.hpp"

#include "invaders/base/text.hpp"

#include <algorithm>
#include <cwchar>
#include <format>

namespace invaders {
namespace {

/// The bidirectional overrides, which reorder the text around them in some terminals.
bool overrides_direction(wchar_t character) {
  return (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

/// Calls `visit(character, its bytes)`, with '?' for each that must not be shown.
template <class Visitor>
void for_each_character(std::string_view text, Visitor visit) {
  while (!text.empty()) {
    std::mbstate_t state{};
    wchar_t character = 0;
    const std::size_t result = std::mbrtowc(&character, text.data(), text.size(), &state);
    const bool valid = result >= 1 && result <= text.size();
    const std::string_view bytes = text.substr(0, valid ? result : 1);
    text.remove_prefix(bytes.size());
    if (valid && wcwidth(character) >= 0 && !overrides_direction(character)) {
      visit(character, bytes);
    } else {
      visit(L'?', "?");
    }
  }
}

} // namespace

std::wstring to_wide(std::string_view text) {
  std::wstring wide;
  for_each_character(text, [&](wchar_t character, std::string_view) { wide += character; });
  return wide;
}

std::string printable(std::string_view text) {
  std::string safe;
  for_each_character(text, [&](wchar_t, std::string_view bytes) { safe += bytes; });
  return safe;
}

int width_of(std::string_view text) {
  int width = 0;
  for_each_character(text,
                     [&](wchar_t character, std::string_view) { width += wcwidth(character); });
  return width;
}

std::string clipped(std::string_view text, int width) {
  std::string start;
  for_each_character(text, [&](wchar_t character, std::string_view bytes) {
    width -= wcwidth(character);
    if (width >= 0) start += bytes;
  });
  return start;
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (width_of(text) > width) {
    std::size_t end = text.find(' ', 1);
    for (std::size_t next = end;
         next != std::string_view::npos && width_of(text.substr(0, next)) <= width;
         next = text.find(' ', next + 1))
      end = next;
    lines.push_back(clipped(trim(text.substr(0, end)), width));
    text = trim(text.substr(std::min(end, text.size())));
  }
  if (!text.empty() || lines.empty()) lines.emplace_back(text);
  return lines;
}

std::string pad_right(std::string_view text, int width) {
  return std::string{text} + repeated(" ", width - width_of(text));
}

std::string pad_left(std::string_view text, int width) {
  return repeated(" ", width - width_of(text)).append(text);
}

std::string repeated(std::string_view piece, int count) {
  std::string all;
  for (; count > 0; --count)
    all += piece;
  return all;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string upper_case(std::string_view ascii) {
  std::string upper{ascii};
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

} // namespace invaders
