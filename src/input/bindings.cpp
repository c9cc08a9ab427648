#include "invaders/input/bindings.hpp"

#include <array>
#include <climits>
#include <cwchar>
#include <cwctype>

namespace invaders::input {
namespace {

template <KeyCode... Codes>
constexpr std::array key_array{Codes...};

template <KeyCode... Codes>
constexpr std::u32string_view keys{key_array<Codes...>.data(), sizeof...(Codes)};

constexpr std::array actions{
    ActionInfo{Action::Left, keys<key::left, U'a'>, "move left"},
    ActionInfo{Action::Right, keys<key::right, U'd'>, "move right"},
    ActionInfo{Action::Down, keys<key::down, U's'>, "stop; down in a menu"},
    ActionInfo{Action::Up, keys<key::up, U'w'>, "up in a menu"},
    ActionInfo{Action::Fire, keys<U' '>, "fire, start, restart"},
    ActionInfo{Action::Choose, keys<key::enter>, "choose in a menu"},
    ActionInfo{Action::Autofire, keys<U'f'>, "autofire on or off"},
    ActionInfo{Action::Latch, keys<U'l'>, "latch: move until told otherwise"},
    ActionInfo{Action::Pause, keys<U'p', key::escape>, "pause; go back"},
    ActionInfo{Action::Mute, keys<U'm'>, "mute"},
    ActionInfo{Action::Music, keys<U'n'>, "music on or off"},
    ActionInfo{Action::Help, keys<U'?'>, "help"},
    ActionInfo{Action::Quit, keys<U'q'>, "quit; in play it asks first"},
    ActionInfo{Action::Interrupt, keys<key::control('c')>, "quit at once"},
    ActionInfo{Action::Suspend, keys<key::control('z')>, "suspend"},
    ActionInfo{Action::Redraw, keys<key::control('l')>, "redraw"},
};

struct NamedKey {
  KeyCode code;
  std::string_view name;
};

constexpr std::array named_keys{
    NamedKey{key::left, "Left"},  NamedKey{key::right, "Right"}, NamedKey{key::up, "Up"},
    NamedKey{key::down, "Down"},  NamedKey{U' ', "Space"},       NamedKey{key::enter, "Enter"},
    NamedKey{key::escape, "Esc"},
};

} // namespace

std::span<const ActionInfo> all_actions() {
  return actions;
}

std::string name_of(KeyCode code) {
  for (const NamedKey& named : named_keys) {
    if (named.code == code) return std::string{named.name};
  }
  if (code < U' ') return std::string{"Ctrl-"} + static_cast<char>('@' + code);
  std::array<char, MB_LEN_MAX + 1> bytes{};
  std::mbstate_t state{};
  std::wcrtomb(bytes.data(), static_cast<wchar_t>(std::towupper(code)), &state);
  return bytes.data();
}

Bindings::Bindings() {
  for (const ActionInfo& info : actions) {
    for (const KeyCode code : info.default_keys)
      bindings_.push_back({code, info.action});
  }
}

std::optional<Action> Bindings::find(KeyCode code) const {
  const KeyCode lower = std::towlower(code);
  for (const Binding& binding : bindings_) {
    if (binding.code == lower) return binding.action;
  }
  return std::nullopt;
}

std::optional<Action> Bindings::action_of(const Key& key) const {
  const std::optional<Action> action = find(key.code);
  return action || key.code < 0x80 ? action : find(key.latin);
}

std::string Bindings::names_for(Action action) const {
  std::string names;
  for (const Binding& binding : bindings_) {
    if (binding.action == action) names += (names.empty() ? "" : ", ") + name_of(binding.code);
  }
  return names;
}

} // namespace invaders::input
