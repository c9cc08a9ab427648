#pragma once

#include "invaders/display/terminal_facts.hpp"
#include "invaders/game/state.hpp"
#include "invaders/input/controls.hpp"
#include "invaders/sound/route.hpp"
#include "invaders/store/format.hpp"
#include "invaders/store/scores.hpp"

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace invaders::options {

enum class Task : std::uint8_t {
  Play,
  Demo,
  Replay,
  Together,
  Join,
  Watch,
  Listen,
  Simulate,
  Verify,
  Scores,
  RemoveScore,
  Diagnose,
  Help,
  Version
};

/// Whether it takes over the terminal.
constexpr bool is_on_screen(Task task) {
  return task <= Task::Watch;
}

enum class ColourSetting : std::uint8_t { Auto, Always, Never };

/// `no_color` is the value of NO_COLOR.
constexpr bool wants_colour(ColourSetting setting, std::string_view no_color) {
  return setting == ColourSetting::Always || (setting == ColourSetting::Auto && no_color.empty());
}

struct Options {
  Task task = Task::Play;
  game::Mode mode = game::Mode::Classic;
  game::ShipKind ship = game::ShipKind::Fighter;
  int players = 1;
  std::optional<std::uint64_t> seed;
  bool daily = false;
  bool game_was_asked_for = false; ///< The command line says which game to play.
  std::string name;
  std::string second_name;
  game::Ticks simulate_ticks = 0;
  std::string replay_file; ///< Or the id of a game in a table.
  std::string record_file; ///< Empty for none.
  std::string data_folder; ///< Empty for the usual one.
  bool kiosk = false;
  std::string club;        ///< Its name; empty for none.
  std::string guest_key;   ///< What tells a kiosk's stranger from the next.
  std::string wanted_game; ///< A player's name or a game's code, to join, watch or listen to.
  bool allows_watchers = true;
  display::GlyphChoice glyphs;
  bool glyphs_were_asked_for = false;                             ///< On the command line.
  std::map<std::string, display::GlyphChoice> glyphs_by_terminal; ///< By the terminal's kind.
  ColourSetting colour = ColourSetting::Auto;
  sound::Setting sound = sound::Setting::Auto;
  int volume_percent = 80;
  bool muted = false;
  bool music = true;
  input::Assists assists;
  input::Layout layout = input::Layout::Qwerty;
  input::Bindings bindings;
  int frames_per_second = game::ticks_per_second;

  /// For a new game, from `fresh_seed` unless a seed or the day's game has been chosen.
  [[nodiscard]] game::Setup setup(std::uint64_t fresh_seed, Date today) const;

  /// What has been chosen for that kind of terminal, unless the command line overrules it.
  [[nodiscard]] std::optional<display::GlyphChoice>
  glyphs_for(const std::string& terminal_kind) const;

  /// If `replay_file` has the form of an id.
  [[nodiscard]] std::optional<std::uint64_t> replay_id() const;

  /// A kiosk visitor with no name. Such visitors cannot be told apart, so nothing is saved for
  /// them.
  [[nodiscard]] bool is_anonymous() const { return kiosk && name.empty(); }

  [[nodiscard]] bool is_club() const { return kiosk || !club.empty(); }
  [[nodiscard]] store::Listing listing() const {
    return is_club() ? store::Listing::BestOfEachName : store::Listing::TenBestGames;
  }
};

/// Wrong usage: exit status 2.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

struct OptionInfo {
  std::string_view name;
  std::string_view value; ///< As `--help` shows it; empty for a switch, in [] if optional.
  std::string_view description;
  /// Throws a UsageError that says what the value must be.
  void (*apply)(Options&, std::string_view value);
  std::optional<Task> task{}; ///< An option that sets one is for the command line alone.

  [[nodiscard]] bool is_value_optional() const { return value.starts_with('['); }
};

/// The one table behind the command line, the config file and `--help`.
std::span<const OptionInfo> all_options();

const OptionInfo* find_option(std::string_view name);

/// With a kind of terminal after it, the name of a setting for that kind alone.
inline constexpr std::string_view terminal_glyphs_prefix = "glyphs@";

inline constexpr std::string_view version = "1.0";

} // namespace invaders::options
