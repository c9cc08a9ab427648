
#include "invaders/options/arguments.hpp"

#include <format>
#include <map>

namespace invaders::options {
namespace {

constexpr std::string_view key_prefix = "key-";

const input::ActionInfo* find_action(std::string_view name) {
  for (const input::ActionInfo& info : input::all_actions()) {
    if (!info.name.empty() && name == std::string{key_prefix}.append(info.name)) return &info;
  }
  return nullptr;
}

/// Keys are separated by spaces or commas; a comma that stands alone is the comma key.
std::vector<input::KeyCode> read_keys(std::string_view list) {
  std::vector<input::KeyCode> codes;
  for (list = trim(list); !list.empty();) {
    std::string_view word = take_word(list);
    if (word == "," && !codes.empty() && !list.empty()) continue;
    while (!word.empty()) {
      const std::string_view name = word.substr(0, word.find(',', 1));
      word.remove_prefix(std::min(word.size(), name.size() + 1));
      const std::optional<input::KeyCode> code = input::key_named(name);
      if (!code)
        throw UsageError{quote(name) +
                         " is not a key: give one character, or a name such as Up or Tab"};
      codes.push_back(*code);
    }
  }
  return codes;
}

void bind_keys(const store::Setting& setting, input::Action action,
               std::map<input::KeyCode, input::Action>& taken, Options& options) {
  if (!setting.value) throw UsageError{setting.name + " needs a key"};
  const std::vector<input::KeyCode> codes = read_keys(*setting.value);
  for (const input::KeyCode code : codes) {
    if (input::is_fixed(code) && input::Bindings{}.action_of({code}) != action) {
      throw UsageError{input::name_of(code) + " always keeps its own meaning"};
    }
    if (taken.emplace(code, action).first->second != action)
      throw UsageError{input::name_of(code) + " is already bound on an earlier line"};
  }
  options.bindings.bind(action, codes);
}

void apply_option(const store::Setting& setting, Options& options) {
  if (setting.name.starts_with(terminal_glyphs_prefix)) {
    Options there;
    set_option(there, *find_option("glyphs"), setting.value, quote(setting.name));
    options.glyphs_by_terminal[setting.name.substr(terminal_glyphs_prefix.size())] = there.glyphs;
    return;
  }
  const OptionInfo* option = find_option(setting.name);
  if (option == nullptr) throw UsageError{"unknown option " + quote(setting.name)};
  if (option->task || option->name == "guest")
    throw UsageError{setting.name + " belongs on the command line"};
  set_option(options, *option, setting.value, setting.name);
}

} // namespace

void apply_settings(std::span<const store::Setting> settings, Options& options) {
  std::map<input::KeyCode, input::Action> taken;
  // Keys last, so that they change a layout wherever its line stands.
  for (const bool keys_turn : {false, true}) {
    for (const store::Setting& setting : settings) {
      const input::ActionInfo* action = find_action(setting.name);
      try {
        if (action == nullptr && !keys_turn) apply_option(setting, options);
        if (action != nullptr && keys_turn) bind_keys(setting, action->action, taken, options);
      } catch (const UsageError& error) {
        throw UsageError{std::format("line {}: {}", setting.line, error.what())};
      }
    }
  }
}

} // namespace invaders::options
