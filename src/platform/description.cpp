#include "invaders/platform/description.hpp"

#include "invaders/store/text.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>

#include <unistd.h>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace invaders::platform {
namespace {

/// Above all, nothing here scrolls. ncurses would scroll on a chance likeness of two rows, and then
/// repaint far more than the link's budget, or its pipe, can take.
constexpr std::string_view drawing_capabilities =
    " am bce msgr xenl xon colors pairs clear cup cr cub1 cuf1 cud1 cuu1 cub cuf hpa el ech "
    "dch dch1 ich ich1 smam rmam sgr0 bold op setaf setab ";

/// More would only take memory.
constexpr int highest_number = 256;

/// ncurses will not move down by a bare line feed, which a terminal driver might translate. This
/// one is raw, so the line feed goes behind a delay of nothing.
constexpr const char* line_feed = "$<0>\n";

constexpr std::string_view control_sequence = "\x1b[";
constexpr std::string_view scroll_whole_screen = "\x1b[r";

bool is_for_drawing(const char* capability) {
  return drawing_capabilities.find(" " + std::string{capability} + " ") != std::string_view::npos;
}

/// Low byte first, with -1 for what is absent.
template <class Integer>
std::string two_bytes(Integer value) {
  const auto bits = static_cast<std::uint16_t>(value);
  return {static_cast<char>(bits & 0xFFU), static_cast<char>(bits >> 8U)};
}

/// The current terminal's drawing capabilities, in the format of term(5).
std::string compile(const std::string& name) {
  std::string flags;
  for (const auto* each = boolnames; *each != nullptr; ++each)
    flags += static_cast<char>(is_for_drawing(*each) && tigetflag(*each) > 0);

  std::string numbers;
  for (const auto* each = numnames; *each != nullptr; ++each)
    numbers += two_bytes(is_for_drawing(*each) ? std::min(tigetnum(*each), highest_number) : -1);

  std::string offsets;
  std::string strings;
  for (const auto* each = strnames; *each != nullptr; ++each) {
    const char* value = is_for_drawing(*each) ? tigetstr(*each) : nullptr;
    offsets += value != nullptr ? two_bytes(strings.size()) : two_bytes(-1);
    if (value != nullptr)
      strings.append(value == std::string_view{"\n"} ? line_feed : value) += '\0';
  }

  constexpr int magic = 0432;
  std::string bytes = two_bytes(magic) + two_bytes(name.size() + 1) + two_bytes(flags.size()) +
                      two_bytes(numbers.size() / 2) + two_bytes(offsets.size() / 2) +
                      two_bytes(strings.size()) + name + '\0' + flags;
  bytes.resize(bytes.size() + bytes.size() % 2);
  return bytes + numbers + offsets + strings;
}

std::string expanded;

/// A capability as the bytes to send, or none if the terminal lacks it.
std::string expand(const char* capability) {
  expanded.clear();
  if (capability == nullptr) return {};
  tputs(capability, 1, [](int byte) {
    expanded += static_cast<char>(byte);
    return byte;
  });
  return expanded;
}

} // namespace

std::optional<Description> Description::find(const std::string& name) {
  int error = 0;
  if (setupterm(name.c_str(), STDOUT_FILENO, &error) != OK) return std::nullopt;
  const std::unique_ptr<TERMINAL, int (*)(TERMINAL*)> loaded{cur_term, del_curterm};

  Description found;
  found.name = name;
  found.colours = set_a_foreground != nullptr && tigetnum("colors") >= 8 ? tigetnum("colors") : 0;
  found.is_ansi = expand(cursor_address).starts_with(control_sequence);
  found.plain_modes = std::string{change_scroll_region != nullptr ? scroll_whole_screen : ""} +
                      expand(exit_insert_mode) +
                      expand(auto_right_margin ? enter_am_mode : nullptr);
  found.greeting = expand(enter_ca_mode) + expand(exit_attribute_mode) + expand(cursor_invisible) +
                   expand(cursor_home);
  // Cleared even with an alternate screen to leave, which screen and mosh may not really have.
  found.farewell = found.plain_modes + expand(exit_attribute_mode) + expand(orig_pair) +
                   expand(clear_screen) + expand(exit_ca_mode) + expand(cursor_normal);

  found.for_drawing = "hex:";
  for (const char byte : compile(name))
    found.for_drawing += store::to_hex(static_cast<unsigned char>(byte), 2);
  return found;
}

} // namespace invaders::platform
