#include "invaders/options/visitor_command.hpp"

#include "invaders/base/text.hpp"
#include "invaders/options/arguments.hpp"

#include <algorithm>
#include <array>

namespace invaders::options {

void apply_visitor_command(std::string_view command, Options& options) {
  constexpr std::array<std::string_view, 6> words{"daily", "together", "join",
                                                  "watch", "listen",   "scores"};
  std::string_view rest = trim(command);
  std::string_view word = take_word(rest);
  // A visitor may type the program's name, as on an ordinary host.
  if (same_word(word, "invaders")) word = take_word(rest);
  if (word.empty()) return;
  if (word.starts_with("--")) word.remove_prefix(2);
  const auto* found =
      std::ranges::find_if(words, [word](std::string_view each) { return same_word(each, word); });
  const OptionInfo* option = found == words.end() ? nullptr : find_option(*found);
  if (option == nullptr || command.size() > longest_visitor_command_bytes ||
      (!rest.empty() && !option->is_value_optional()))
    throw UsageError{"unknown command " + quote(trim(command)) +
                     "; try daily, together, join [NAME], watch [NAME], listen [NAME] or scores"};
  set_option(options, *option, rest.empty() ? std::nullopt : std::optional{rest},
             std::string{option->name});
  options.game_was_asked_for = options.game_was_asked_for || option->name == "daily";
}

} // namespace invaders::options
