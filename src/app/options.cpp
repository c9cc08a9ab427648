#include "invaders/app/options.hpp"

#include "invaders/render/text.hpp"

#include <array>
#include <charconv>
#include <limits>

namespace invaders::app {
namespace {

using Text = std::string_view;

template <class Integer>
Integer number(Text text, Integer least, Integer most) {
  Integer value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
    throw UsageError{"a whole number from " + std::to_string(least) + " to " +
                     std::to_string(most)};
  }
  return value;
}

/// The enumerator at the place of `text` among `names`, which are separated by '|'.
template <class Enum>
Enum choice(Text text, Text names) {
  int index = 0;
  for (Text rest = names; !rest.empty(); ++index) {
    const Text name = rest.substr(0, rest.find('|'));
    if (render::upper_case(name) == render::upper_case(text)) return static_cast<Enum>(index);
    rest.remove_prefix(std::min(rest.size(), name.size() + 1));
  }
  throw UsageError{"one of " + std::string{names}};
}

constexpr Text mode_names = "classic|swarm|remix|arcade";
constexpr Text ship_names = "fighter|scout|gunship";
constexpr Text colour_names = "auto|always|never";
constexpr Text sound_names = "auto|on|off";
constexpr Text key_style_names = "hold|latch";

constexpr std::array options{
    OptionInfo{"mode", mode_names, "the game to play",
               [](Options& to, Text value) { to.mode = choice<game::Mode>(value, mode_names); }},
    OptionInfo{
        "ship", ship_names, "the ship for swarm and remix",
        [](Options& to, Text value) { to.ship = choice<game::ShipKind>(value, ship_names); }},
    OptionInfo{"players", "1|2", "two take turns at one keyboard",
               [](Options& to, Text value) { to.players = number(value, 1, 2); }},
    OptionInfo{"seed", "N", "play the same game again",
               [](Options& to, Text value) {
                 to.seed =
                     number<std::uint64_t>(value, 0, std::numeric_limits<std::uint64_t>::max());
               }},
    OptionInfo{"keys", key_style_names, "latch: move until told otherwise",
               [](Options& to, Text value) {
                 to.assists.keys = choice<input::KeyStyle>(value, key_style_names);
               }},
    OptionInfo{"autofire", "", "fire whenever the gun is ready",
               [](Options& to, Text) { to.assists.autofire = true; }},
    OptionInfo{"ascii", "", "draw with ASCII characters only",
               [](Options& to, Text) { to.ascii = true; }},
    OptionInfo{
        "color", colour_names, "auto honours NO_COLOR",
        [](Options& to, Text value) { to.colour = choice<ColourWish>(value, colour_names); }},
    OptionInfo{"fps", "1..60", "draw at most this many frames a second",
               [](Options& to, Text value) {
                 to.frames_per_second = number(value, 1, game::ticks_per_second);
               }},
    OptionInfo{"sound", sound_names, "auto plays only where you would hear it",
               [](Options& to, Text value) { to.sound = choice<sound::Wish>(value, sound_names); }},
    OptionInfo{"volume", "0..100", "loudness; 80 unless set",
               [](Options& to, Text value) { to.volume_percent = number(value, 0, 100); }},
    OptionInfo{"music", "on|off", "on the title screen, in swarm and in remix",
               [](Options& to, Text value) { to.music = choice<int>(value, "on|off") == 0; }},
    OptionInfo{"demo", "", "watch the bot play", [](Options& to, Text) { to.task = Task::Demo; }},
    OptionInfo{"simulate", "TICKS", "let the bot play unseen, and print the result",
               [](Options& to, Text value) {
                 to.task = Task::Simulate;
                 to.simulate_ticks = number(value, 0, 2'000'000'000);
               }},
    OptionInfo{"diagnose", "", "report what the terminal, link and sound can do",
               [](Options& to, Text) { to.task = Task::Diagnose; }},
    OptionInfo{"help", "", "print this help", [](Options& to, Text) { to.task = Task::Help; }},
    OptionInfo{"version", "", "print the version",
               [](Options& to, Text) { to.task = Task::Version; }},
};

std::string quote(Text text) {
  constexpr std::size_t longest_bytes = 60;
  return "'" + render::printable(text.substr(0, longest_bytes)) +
         (text.size() > longest_bytes ? "...'" : "'");
}

const OptionInfo& option_for(Text flag) {
  if (flag == "-h") flag = "--help";
  for (const OptionInfo& option : options) {
    if (flag.starts_with("--") && flag.substr(2) == option.name) return option;
  }
  throw UsageError{"unknown option " + quote(flag) + " (see invaders --help)"};
}

} // namespace

std::span<const OptionInfo> all_options() {
  return options;
}

Options parse_arguments(std::span<const Text> arguments) {
  Options result;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const Text argument = *next++;
    const std::size_t equals = argument.find('=');
    const OptionInfo& option = option_for(argument.substr(0, equals));
    const std::string flag = "--" + std::string{option.name};
    Text value;
    if (equals != Text::npos) {
      if (option.value.empty()) throw UsageError{flag + " takes no value"};
      value = argument.substr(equals + 1);
    } else if (!option.value.empty()) {
      if (next == arguments.end())
        throw UsageError{flag + " needs a value: " + std::string{option.value}};
      value = *next++;
    }
    try {
      option.apply(result, value);
    } catch (const UsageError& wanted) {
      throw UsageError{flag + " must be " + wanted.what() + ", not " + quote(value)};
    }
  }
  return result;
}

std::string help_text() {
  constexpr int term_columns = 30;
  std::string text = "Usage: invaders [OPTION]...\nSpace Invaders in a terminal.\n\nOptions:\n";
  const auto add_row = [&](const std::string& term, Text description) {
    const bool fits = render::width_of(term) < term_columns;
    text += fits ? render::pad_right(term, term_columns)
                 : term + '\n' + render::pad_right("", term_columns);
    text.append(description) += '\n';
  };
  for (const OptionInfo& option : options) {
    add_row("  --" + std::string{option.name} + (option.value.empty() ? "" : " ") +
                std::string{option.value},
            option.description);
  }
  text += "\nKeys:\n";
  const input::Bindings bindings;
  for (const input::ActionInfo& info : input::all_actions())
    add_row("  " + bindings.names_for(info.action), info.description);
  return text + "\nThe rules, and playing over SSH: man invaders\n";
}

} // namespace invaders::app
