#include "invaders/base/text.hpp"

#include <algorithm>
#include <format>
#include <limits>
#include <utility>

namespace invaders {
namespace {

constexpr std::string_view blanks = " \t\r";
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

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

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
  }
  return pieces;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(blanks));
  text = trim(text.substr(word.size()));
  return word;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lower_case(x) == lower_case(y); });
}

std::string to_hex(std::uint64_t value, int digits) {
  return std::format("{:016x}", value).substr(static_cast<std::size_t>(16 - digits));
}

std::optional<std::uint64_t> from_hex(std::string_view text) {
  return to_number<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max(), 16);
}

std::string clock_text(std::chrono::seconds time) {
  const std::int64_t minutes = time.count() / 60;
  const std::int64_t seconds = time.count() % 60;
  return minutes < 60 ? std::format("{}:{:02}", minutes, seconds)
                      : std::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds);
}

std::string date_text(Date date) {
  const std::chrono::year_month_day day{date};
  return std::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()},
                     unsigned{day.day()});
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

} // namespace invaders
