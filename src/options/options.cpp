#include "invaders/options/options.hpp"

#include "invaders/game/mode_info.hpp"
#include "invaders/store/format.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <limits>

namespace invaders::options {
namespace {

using Text = std::string_view;

template <class Integer>
Integer number(Text text, Integer least, Integer most) {
  if (const std::optional<Integer> value = to_number(text, least, most)) return *value;
  throw UsageError{std::format("a whole number from {} to {}", least, most)};
}

/// The enumerator at the place of `text` among `names`, which are separated by '|'.
template <class Enum>
Enum choice(Text text, Text names) {
  int index = 0;
  for (const Text name : split(names, '|')) {
    if (same_word(name, text)) return static_cast<Enum>(index);
    ++index;
  }
  throw UsageError{"one of " + std::string{names}};
}

bool yes(Text text) {
  return choice<int>(text, "yes|no|on|off|true|false|1|0") % 2 == 0;
}

std::string path(Text text) {
  if (text.empty()) throw UsageError{"a path"};
  return std::string{text};
}

std::string name(Text text) {
  if (trim(text).empty() || text.size() > store::longest_name_bytes)
    throw UsageError{"1 to 64 bytes of text"};
  return store::clean_name(text);
}

void set_seed(Options& to, Text value) {
  to.seed = number<std::uint64_t>(value, 0, std::numeric_limits<std::uint64_t>::max());
  to.daily = false;
}

void set_daily(Options& to, Text value) {
  to.daily = yes(value);
  if (to.daily) to.seed.reset();
}

template <class Values>
std::string names_of(const Values& values) {
  std::string names;
  for (const auto value : values)
    names.append(names.empty() ? "" : "|").append(name_of(value));
  return names;
}

const std::string mode_names = names_of(game::all_modes);
const std::string ship_names = names_of(game::all_ships);
const std::string key_style_names = names_of(input::all_key_styles);
const std::string layout_names = names_of(input::all_layouts);
const std::string glyph_names = "auto|" + names_of(render::all_glyphs);
constexpr Text colour_names = "auto|always|never";
constexpr Text sound_names = "auto|on|off";

void set_layout(Options& to, Text value) {
  to.layout = choice<input::Layout>(value, layout_names);
  to.bindings = input::Bindings{to.layout};
}

void set_glyphs(Options& to, Text value) {
  choice<int>(value, glyph_names);
  to.glyphs = to_named(value, render::all_glyphs);
}

void set_ascii(Options& to, Text value) {
  if (yes(value)) {
    to.glyphs = render::Glyphs::Ascii;
  } else if (to.glyphs == render::Glyphs::Ascii) {
    to.glyphs.reset();
  }
}

void set_wanted_game(Options& to, Text value) {
  to.wanted_game = value.empty() ? "" : name(value);
}

void set_score_to_remove(Options& to, Text value) {
  to.replay_file = value;
  if (!to.replay_id()) throw UsageError{"an id that --scores prints"};
}

constexpr auto nothing_more = [](Options&, Text) {};

// clang-format off
const std::array table{
  OptionInfo{"mode", mode_names, "the game to play",
             [](Options& to, Text value) { to.mode = choice<game::Mode>(value, mode_names); }},
  OptionInfo{"ship", ship_names, "the ship for swarm and remix",
             [](Options& to, Text value) { to.ship = choice<game::ShipKind>(value, ship_names); }},
  OptionInfo{"players", "1|2", "two take turns at one keyboard",
             [](Options& to, Text value) { to.players = number(value, 1, 2); }},
  OptionInfo{"name", "NAME", "for the score table; your login name unless set",
             [](Options& to, Text value) { to.name = name(value); }},
  OptionInfo{"name2", "NAME", "the second player's name",
             [](Options& to, Text value) { to.second_name = name(value); }},
  OptionInfo{"seed", "N", "play the same game again", set_seed},
  OptionInfo{"daily", "", "play today's game, the same for everyone", set_daily},
  OptionInfo{"keys", key_style_names, "how to steer; auto suits the terminal",
             [](Options& to, Text value) { to.assists.keys = choice<input::KeyStyle>(value, key_style_names); }},
  OptionInfo{"autofire", "", "fire whenever the gun is ready",
             [](Options& to, Text value) { to.assists.autofire = yes(value); }},
  OptionInfo{"layout", layout_names, "the keyboard layout", set_layout},
  OptionInfo{"glyphs", glyph_names, "the blocks to draw with; auto suits the terminal", set_glyphs},
  OptionInfo{"ascii", "", "the same as --glyphs ascii", set_ascii},
  OptionInfo{"color", colour_names, "auto honours NO_COLOR",
             [](Options& to, Text value) { to.colour = choice<ColourSetting>(value, colour_names); }},
  OptionInfo{"fps", "1..60", "draw at most this many frames a second",
             [](Options& to, Text value) { to.frames_per_second = number(value, 1, game::ticks_per_second); }},
  OptionInfo{"sound", sound_names, "auto plays only where you would hear it",
             [](Options& to, Text value) { to.sound = choice<sound::Setting>(value, sound_names); }},
  OptionInfo{"volume", "0..100", "loudness; 80 unless set",
             [](Options& to, Text value) { to.volume_percent = number(value, 0, 100); }},
  OptionInfo{"mute", "", "start muted",
             [](Options& to, Text value) { to.muted = yes(value); }},
  OptionInfo{"music", "on|off", "on the title screen, in swarm and in remix",
             [](Options& to, Text value) { to.music = yes(value); }},
  OptionInfo{"record", "FILE", "write the game to a replay file",
             [](Options& to, Text value) { to.record_file = path(value); }},
  OptionInfo{"data-dir", "DIR", "keep scores and saved games there",
             [](Options& to, Text value) { to.data_folder = path(value); }},
  OptionInfo{"watchers", "on|off", "let others watch your games",
    [](Options& to, Text value) { to.allows_watchers = yes(value); }},
  OptionInfo{"club", "NAME", "a club's name; tables then have one row a player",
    [](Options& to, Text value) { to.club = name(value); }},
  OptionInfo{"kiosk", "", "host the game for strangers",
             [](Options& to, Text value) { to.kiosk = yes(value); }},
  OptionInfo{"guest", "KEY", "in a kiosk, name the visitor by their SSH key",
    [](Options& to, Text value) { to.guest_key = name(value); }},
  OptionInfo{"together", "", "open a game for two, and wait for the partner", nothing_more, Task::Together},
  OptionInfo{"join", "[NAME]", "join a game for two", set_wanted_game, Task::Join},
  OptionInfo{"watch", "[NAME]", "watch a live game", set_wanted_game, Task::Watch},
  OptionInfo{"listen", "[NAME]", "write live games' sound as WAV; yours unless named", set_wanted_game, Task::Listen},
  OptionInfo{"demo", "", "watch the bot play", nothing_more, Task::Demo},
  OptionInfo{"simulate", "TICKS", "let the bot play unseen, and print the result",
             [](Options& to, Text value) { to.simulate_ticks = number(value, 0, 2'000'000'000); }, Task::Simulate},
  OptionInfo{"replay", "FILE|ID", "watch a replay",
             [](Options& to, Text value) { to.replay_file = path(value); }, Task::Replay},
  OptionInfo{"verify", "FILE|ID", "check a replay, and print its result",
             [](Options& to, Text value) { to.replay_file = path(value); }, Task::Verify},
  OptionInfo{"scores", "", "print the score tables", nothing_more, Task::Scores},
  OptionInfo{"remove-score", "ID", "take a game out of the tables", set_score_to_remove, Task::RemoveScore},
  OptionInfo{"diagnose", "", "report what the terminal, link and sound can do", nothing_more, Task::Diagnose},
  OptionInfo{"help", "", "print this help", nothing_more, Task::Help},
  OptionInfo{"version", "", "print the version", nothing_more, Task::Version},
};
// clang-format on

} // namespace

std::span<const OptionInfo> all_options() {
  return table;
}

const OptionInfo* find_option(Text name) {
  const auto* found = std::ranges::find(table, name, &OptionInfo::name);
  return found == table.end() ? nullptr : found;
}

std::optional<display::GlyphChoice> Options::glyphs_for(const std::string& terminal_kind) const {
  const auto chosen = glyphs_by_terminal.find(terminal_kind);
  if (glyphs_were_asked_for || chosen == glyphs_by_terminal.end()) return std::nullopt;
  return chosen->second;
}

std::optional<std::uint64_t> Options::replay_id() const {
  return replay_file.size() == to_hex(0).size() ? from_hex(replay_file) : std::nullopt;
}

game::Setup Options::setup(std::uint64_t fresh_seed, Date today) const {
  const auto todays_seed =
      game::scramble(static_cast<std::uint64_t>(today.time_since_epoch().count()));
  // Short enough to read off and type in again.
  constexpr std::uint64_t seed_count = 1'000'000'000;
  return {mode, seed.value_or((daily ? todays_seed : fresh_seed) % seed_count), ship, players};
}

} // namespace invaders::options
