#pragma once

#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace invaders {

/// Reads a file's lines as editors leave them: a BOM, CRs, outer spaces and blank lines are
/// skipped.
class Lines {
public:
  explicit Lines(std::string_view text);

  std::optional<std::string_view> next();

  /// Of the last line read, from 1.
  [[nodiscard]] int number() const { return number_; }

private:
  std::string_view rest_;
  int number_ = 0;
};

std::string_view trim(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

/// Takes the first word, and the spaces after it, off `text`.
std::string_view take_word(std::string_view& text);

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Compares without regard to the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);

/// The whole of `text` as a number within limits.
template <class Integer>
std::optional<Integer> to_number(std::string_view text, Integer least, Integer most,
                                 int base = 10) {
  Integer value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  const bool valid =
      error == std::errc{} && end == text.data() + text.size() && value >= least && value <= most;
  return valid ? std::optional{value} : std::nullopt;
}

/// The one of `values` whose `name_of` is `text`.
template <class Values>
std::optional<typename Values::value_type> to_named(std::string_view text, const Values& values) {
  for (const auto value : values) {
    if (same_word(name_of(value), text)) return value;
  }
  return std::nullopt;
}

/// Numbers, flags or enumerators in decimal, each after a space.
template <class... Numbers>
std::string numbers_text(Numbers... numbers) {
  return ((' ' + std::to_string(static_cast<std::int64_t>(numbers))) + ...);
}

std::string to_hex(std::uint64_t value, int digits = 16);
std::optional<std::uint64_t> from_hex(std::string_view text);

/// As "4:07", or "1:04:07".
std::string clock_text(std::chrono::seconds time);

/// In UTC, so that a day is the same for everyone.
using Date = std::chrono::sys_days;

/// As "2027-01-02".
std::string date_text(Date date);
std::optional<Date> to_date(std::string_view text);

} // namespace invaders
