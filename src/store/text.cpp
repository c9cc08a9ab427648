#include "invaders/store/text.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <utility>

namespace invaders::store {
namespace {

constexpr std::string_view blanks = " \t\r";
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr int format_version = 1;

} // namespace

Lines::Lines(std::string_view text) : rest_{text} {
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<std::string_view> Lines::next() {
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    ++number_;
    if (!trim(line).empty()) return trim(line);
  }
  return std::nullopt;
}

std::string_view trim(std::string_view text) {
  for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
    if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
  }
  return text;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(blanks));
  text = trim(text.substr(word.size()));
  return word;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_case(x) == lower_case(y); });
}

std::string signature(std::string_view kind) {
  return "invaders " + std::string{kind} + ' ' + std::to_string(format_version) + '\n';
}

bool is_signature(std::string_view line, std::string_view kind) {
  if (!same_word(take_word(line), "invaders") || !same_word(take_word(line), kind)) return false;
  const std::optional<int> version = to_number(line, 1, std::numeric_limits<int>::max());
  if (version > format_version) throw NewerFormat{};
  return version.has_value();
}

std::string to_hex(std::uint64_t value, int digits) {
  std::string text;
  for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4)
    text += "0123456789abcdef"[value >> shift & 0xFU];
  return text;
}

std::optional<std::uint64_t> from_hex(std::string_view text) {
  return to_number<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max(), 16);
}

std::string to_text(Date date) {
  const std::chrono::year_month_day day{date};
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", int{day.year()}, unsigned{day.month()},
                unsigned{day.day()});
  return text.data();
}

std::optional<Date> to_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const std::optional<int> year = to_number(text.substr(0, 4), 0, 9999);
  const std::chrono::year_month_day day{
      std::chrono::year{year.value_or(0)},
      std::chrono::month{to_number(text.substr(5, 2), 1U, 12U).value_or(0)},
      std::chrono::day{to_number(text.substr(8, 2), 1U, 31U).value_or(0)}};
  return year && day.ok() ? std::optional<Date>{day} : std::nullopt;
}

std::string clean_name(std::string_view name) {
  std::string clean{trim(trim(name).substr(0, longest_name_bytes))};
  std::replace_if(
      clean.begin(), clean.end(), [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; },
      '?');
  return clean;
}

} // namespace invaders::store
