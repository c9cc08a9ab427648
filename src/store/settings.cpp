#include "invaders/store/settings.hpp"

#include <algorithm>
#include <array>
#include <format>

namespace invaders::store {
namespace {

/// Word processors turn straight quotes into curly ones.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with(';');
}

FormatError mistake(int line, const std::string& cause) {
  return FormatError{std::format("line {}: {}", line, cause)};
}

std::string_view before_comment(std::string_view text) {
  return trim(text.substr(0, std::min({text.find(" #"), text.find("\t#"), text.find(" ;")})));
}

std::string read_name(std::string_view text) {
  if (text.starts_with("--")) text.remove_prefix(2);
  std::string name;
  for (const char letter : text)
    name += letter == '_' ? '-' : lower_case(letter);
  return name;
}

std::string read_value(std::string_view text, int line) {
  for (const auto& [opening, closing] : quotes) {
    if (!text.starts_with(opening) || text == opening) continue;
    const std::size_t end = text.find(closing, opening.size());
    if (end == std::string_view::npos) throw mistake(line, "a quote is not closed");
    const std::string_view after = trim(text.substr(end + closing.size()));
    if (!after.empty() && !is_comment(after))
      throw mistake(line, "there is text after the closing quote");
    return std::string{text.substr(opening.size(), end - opening.size())};
  }
  return std::string{text.starts_with("# ") ? "" : before_comment(text)};
}

/// In quotes, if it would otherwise be read as something else.
std::string value_text(const std::string& value) {
  const auto opens = [&](const auto& pair) { return value.starts_with(pair.first); };
  if (value.find_first_of("#;") == std::string::npos && std::ranges::none_of(quotes, opens))
    return value;
  const auto* pair = std::find_if(quotes.begin(), quotes.end() - 1,
                                  [&](const auto& each) { return !value.contains(each.second); });
  return std::string{pair->first}
      .append(value.substr(0, value.find(pair->second)))
      .append(pair->second);
}

} // namespace

std::vector<Setting> read_settings(std::string_view text) {
  if (text.size() > largest_settings_bytes)
    throw FormatError{"it is larger than the limit of 64 KiB"};
  std::vector<Setting> settings;
  Lines lines{text};
  while (const std::optional<std::string_view> line = lines.next()) {
    const int number = lines.number();
    if (line->contains('\0'))
      throw mistake(number, "this is not UTF-8 text; save the file as UTF-8");
    if (is_comment(*line) || settings_format.is_signature(before_comment(*line))) continue;
    const std::size_t equals = before_comment(*line).find('=');
    const std::string_view name = before_comment(line->substr(0, equals));
    if (name.empty() || name.find_first_of(" \t:") != std::string_view::npos)
      throw mistake(number, "expected 'option = value'");
    settings.push_back({read_name(name), std::nullopt, number});
    if (equals != std::string_view::npos)
      settings.back().value = read_value(trim(line->substr(equals + 1)), number);
  }
  return settings;
}

std::string to_text(const std::vector<Setting>& settings) {
  std::string text = settings_format.signature();
  for (const Setting& setting : settings)
    text += setting.name + " = " + value_text(setting.value.value_or("yes")) + '\n';
  return text;
}

} // namespace invaders::store
