#include "invaders/display/terminal_identity.hpp"

#include "invaders/base/text.hpp"

#include <algorithm>
#include <limits>

namespace invaders::display {
namespace {

using render::Glyphs;
using Version = std::array<int, 3>;

constexpr Version never{std::numeric_limits<int>::max()};
constexpr std::string_view digits = "0123456789";

struct KnownTerminal {
  std::string_view kind;
  Version sextants_from;
  Version octants_from = never;
};

// The versions are from each changelog or source. VTE gives 0.78 as 7800, and WezTerm gives a date.
constexpr std::array known{
    KnownTerminal{"kitty", {0, 19, 3}, {0, 40}}, KnownTerminal{"ghostty", {1, 0}, {1, 1, 1}},
    KnownTerminal{"vte", {6000}, {7800}},        KnownTerminal{"foot", {1, 13}, {1, 20}},
    KnownTerminal{"konsole", {22, 4}},           KnownTerminal{"wezterm", {20210814}, {20250301}},
    KnownTerminal{"iterm2", {3, 6, 7}}};

/// The first numbers in `text`.
Version numbers_in(std::string_view text) {
  Version version{};
  for (int& number : version) {
    text.remove_prefix(std::min(text.size(), text.find_first_of(digits)));
    std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(digits)));
  }
  return version;
}

std::size_t version_start(std::string_view name) {
  return std::min(name.size(), name.find_first_of(" ("));
}

} // namespace

bool TerminalIdentity::needs_unit_id() const {
  return name.empty() && (model.starts_with("65;") || model.starts_with("61;"));
}

Glyphs TerminalIdentity::finest_glyphs() const {
  const auto* terminal = std::ranges::find(known, kind(), &KnownTerminal::kind);
  if (terminal == known.end()) return Glyphs::Half;
  const Version version = name.empty()
                              ? Version{numbers_in(model)[1]}
                              : numbers_in(std::string_view{name}.substr(version_start(name)));
  if (version >= terminal->octants_from) return Glyphs::Octant;
  return version >= terminal->sextants_from ? Glyphs::Sextant : Glyphs::Half;
}

std::string TerminalIdentity::kind() const {
  if (!name.empty()) return kind_of(name);
  if (same_word(unit_id, "7E565445")) return "vte";
  // The attributes gain features with each version, so only their class counts.
  const auto first = [](const std::string& answer) { return answer.substr(0, answer.find(';')); };
  return attributes.empty() ? "" : kind_of(first(attributes) + "-" + first(model));
}

std::string kind_of(std::string_view words) {
  constexpr std::size_t longest = 32;
  std::string kind;
  for (const char byte : words.substr(0, std::min(longest, version_start(words)))) {
    const char letter = lower_case(byte);
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    kind += plain ? letter : '-';
  }
  return kind;
}

} // namespace invaders::display
