#include "invaders/input/bindings.hpp"

#include "invaders/base/text.hpp"
#include "invaders/input/key_places.hpp"

#include <algorithm>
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
    ActionInfo{Action::Left, "left", keys<key::left, U'a'>, "move left"},
    ActionInfo{Action::Right, "right", keys<key::right, U'd'>, "move right"},
    ActionInfo{Action::Down, "down", keys<key::down, U's'>, "stop; down in a menu"},
    ActionInfo{Action::Up, "up", keys<key::up, U'w'>, "up in a menu"},
    ActionInfo{Action::StepLeft, "step-left", keys<U','>, "one step left"},
    ActionInfo{Action::StepRight, "step-right", keys<U'.'>, "one step right"},
    ActionInfo{Action::Fire, "fire", keys<U' '>, "fire, start, restart"},
    ActionInfo{Action::Choose, "", keys<key::enter>, "choose in a menu"},
    ActionInfo{Action::Autofire, "autofire", keys<U'f'>, "autofire on or off"},
    ActionInfo{Action::Latch, "latch", keys<U'l'>, "latch: move until told otherwise"},
    ActionInfo{Action::Pause, "pause", keys<U'p', key::escape>, "pause; go back"},
    ActionInfo{Action::Mute, "mute", keys<U'm'>, "mute"},
    ActionInfo{Action::Music, "music", keys<U'n'>, "music on or off"},
    ActionInfo{Action::Glyphs, "glyphs", keys<U'g'>, "ASCII on or off, for a garbled picture"},
    ActionInfo{Action::Help, "help", keys<U'?'>, "help"},
    ActionInfo{Action::Quit, "quit", keys<U'q'>, "quit; in play it asks first"},
    ActionInfo{Action::Interrupt, "", keys<key::control('c')>, "quit at once"},
    ActionInfo{Action::Suspend, "", keys<key::control('z')>, "suspend"},
    ActionInfo{Action::Redraw, "", keys<key::control('l')>, "redraw"},
};

struct NamedKey {
  KeyCode code;
  std::string_view name;
};

constexpr std::array named_keys{
    NamedKey{key::left, "Left"},  NamedKey{key::right, "Right"}, NamedKey{key::up, "Up"},
    NamedKey{key::down, "Down"},  NamedKey{U' ', "Space"},       NamedKey{key::enter, "Enter"},
    NamedKey{key::escape, "Esc"}, NamedKey{U'\t', "Tab"},
};

KeyCode lower_case(KeyCode code) {
  return code < key::up ? static_cast<KeyCode>(std::towlower(static_cast<wint_t>(code))) : code;
}

} // namespace

std::span<const ActionInfo> all_actions() {
  return actions;
}

std::string name_of(KeyCode code) {
  for (const NamedKey& named : named_keys) {
    if (named.code == code) return std::string{named.name};
  }
  if (code < U' ') return std::string{"Ctrl-"} + static_cast<char>('@' + code);
  return to_text(static_cast<KeyCode>(std::towupper(static_cast<wint_t>(code))));
}

std::optional<KeyCode> key_named(std::string_view name) {
  for (const NamedKey& named : named_keys) {
    if (same_word(named.name, name)) return named.code;
  }
  wchar_t character = 0;
  std::mbstate_t state{};
  const bool is_one_character =
      std::mbrtowc(&character, name.data(), name.size(), &state) == name.size();
  if (!is_one_character || wcwidth(character) < 1) return std::nullopt;
  return lower_case(static_cast<KeyCode>(character));
}

std::string to_text(KeyCode code) {
  std::array<char, MB_LEN_MAX + 1> bytes{};
  std::mbstate_t state{};
  std::wcrtomb(bytes.data(), static_cast<wchar_t>(code), &state);
  return bytes.data();
}

bool is_fixed(KeyCode code) {
  return (code <= U' ' && code != U'\t') || code > key::up;
}

Bindings::Bindings(Layout layout) {
  for (const ActionInfo& info : actions) {
    for (const KeyCode code : info.default_keys)
      bindings_.push_back({code, info.action});
  }
  // Each layout keeps the four directions under the same fingers, and moves any key in their way.
  switch (layout) {
  case Layout::Qwerty: break;
  case Layout::Azerty:
    bind(Action::Left, keys<U'q'>);
    bind(Action::Up, keys<U'z'>);
    bind(Action::Quit, keys<U'x'>);
    bind(Action::StepRight, keys<U';'>);
    break;
  case Layout::Dvorak:
    bind(Action::Right, keys<U'e'>);
    bind(Action::Down, keys<U'o'>);
    bind(Action::Up, keys<U','>);
    bind(Action::StepLeft, keys<U'w'>);
    bind(Action::StepRight, keys<U'v'>);
    break;
  case Layout::Vi:
    bind(Action::Left, keys<U'h'>);
    bind(Action::Right, keys<U'l'>);
    bind(Action::Down, keys<U'j'>);
    bind(Action::Up, keys<U'k'>);
    bind(Action::Latch, keys<U't'>);
  }
}

void Bindings::bind(Action action, std::span<const KeyCode> codes) {
  // The up arrow may be given away, but stays with the menus until it is.
  std::erase_if(bindings_, [&](const Binding& binding) {
    const bool wanted = std::ranges::contains(codes, binding.code);
    return !is_fixed(binding.code) &&
           (wanted || (binding.action == action && binding.code != key::up));
  });
  for (const KeyCode code : codes) {
    if (!find(code)) bindings_.push_back({code, action});
  }
}

std::optional<Action> Bindings::find(KeyCode code) const {
  const KeyCode lower = lower_case(code);
  for (const Binding& binding : bindings_) {
    if (binding.code == lower) return binding.action;
  }
  return std::nullopt;
}

std::optional<Action> Bindings::action_of(const Key& key) const {
  const std::optional<Action> action = find(key.code);
  if (action) return action;
  const bool knows_place = key.code >= 0x80 && key.latin != key.code && key.latin < 0x80;
  return find(knows_place ? key.latin : key_in_place_of(lower_case(key.code)));
}

std::string Bindings::names_for(Action action) const {
  std::string names;
  for (const Binding& binding : bindings_) {
    if (binding.action == action) names += (names.empty() ? "" : ", ") + name_of(binding.code);
  }
  return names;
}

} // namespace invaders::input
