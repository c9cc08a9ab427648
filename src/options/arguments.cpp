#include "invaders/options/arguments.hpp"

#include "invaders/base/utf8.hpp"

#include <algorithm>

namespace invaders::options {
namespace {

using Text = std::string_view;

const OptionInfo& option_for(Text flag) {
  if (flag == "-h") flag = "--help";
  const OptionInfo* option = flag.starts_with("--") ? find_option(flag.substr(2)) : nullptr;
  if (option == nullptr)
    throw UsageError{"unknown option " + quote(flag) + " (see invaders --help)"};
  return *option;
}

bool clash(const OptionInfo& a, const OptionInfo& b) {
  const auto are = [&](Text one, Text other) {
    return (a.name == one && b.name == other) || (a.name == other && b.name == one);
  };
  return (a.task && b.task && a.task != b.task) || are("seed", "daily") ||
         are("record", "replay") || are("record", "verify") || are("kiosk", "record") ||
         are("kiosk", "replay") || are("kiosk", "verify") || are("guest", "name") ||
         are("together", "daily");
}

} // namespace

std::string quote(Text text) {
  constexpr std::size_t longest_bytes = 60;
  return "'" + printable(text.substr(0, longest_bytes)) +
         (text.size() > longest_bytes ? "...'" : "'");
}

void set_option(Options& options, const OptionInfo& option, std::optional<Text> value,
                const std::string& called) {
  if (!value && option.is_value_optional()) value = "";
  if (!value && !option.value.empty())
    throw UsageError{called + " needs a value: " + std::string{option.value}};
  if (value && option.value.empty() && option.task) throw UsageError{called + " takes no value"};
  try {
    option.apply(options, value.value_or("yes"));
  } catch (const UsageError& wanted) {
    throw UsageError{called + " must be " + wanted.what() + ", not " + quote(value.value_or(""))};
  }
  options.task = option.task.value_or(options.task);
}

CommandLine::CommandLine(std::span<const Text> arguments) {
  Options checked;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const Text argument = *next++;
    const std::size_t equals = argument.find('=');
    const OptionInfo& option = option_for(argument.substr(0, equals));
    const std::string flag = "--" + std::string{option.name};
    std::optional<Text> value;
    if (equals != Text::npos) {
      value = argument.substr(equals + 1);
    } else if (!option.value.empty() && next != arguments.end() &&
               !(option.is_value_optional() && next->starts_with('-'))) {
      value = *next++;
    }
    set_option(checked, option, value, flag);
    for (const Given& other : given_) {
      if (checked.task != Task::Help && clash(option, *other.option))
        throw UsageError{flag + " cannot go with --" + std::string{other.option->name}};
    }
    given_.push_back({&option, value});
    if (checked.task == Task::Help) break;
  }
}

Options CommandLine::applied_to(Options options) const {
  for (const auto& [option, value] : given_)
    set_option(options, *option, value, "");
  options.game_was_asked_for =
      has("mode") || has("ship") || has("players") || has("seed") || has("daily");
  if (options.task == Task::Together && has("mode") && !rules_of(game::Setup{options.mode}).pair)
    throw UsageError{"--together cannot go with --mode " + std::string{name_of(options.mode)}};
  options.kiosk = options.kiosk || has("guest");
  options.glyphs_were_asked_for = has("glyphs") || has("ascii");
  return options;
}

bool CommandLine::has(Text option_name) const {
  return std::ranges::contains(given_, find_option(option_name), &Given::option);
}

std::string help_text() {
  constexpr int term_columns = 30;
  std::string text = "Usage: invaders [OPTION]...\nSpace Invaders in a terminal.\n\nOptions:\n";
  const auto add_row = [&](const std::string& term, Text description) {
    const bool fits = width_of(term) < term_columns - 1;
    text += fits ? pad_right(term, term_columns) : term + '\n' + pad_right("", term_columns);
    text.append(description) += '\n';
  };
  for (const OptionInfo& option : all_options()) {
    add_row("  --" + std::string{option.name} + (option.value.empty() ? "" : " ") +
                std::string{option.value},
            option.description);
  }
  text += "\nKeys:\n";
  const input::Bindings bindings;
  for (const input::ActionInfo& info : input::all_actions())
    add_row("  " + bindings.names_for(info.action), info.description);
  return text + "\nThe rules, the settings file and playing over SSH: man invaders\n";
}

} // namespace invaders::options
