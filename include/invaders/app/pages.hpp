#pragma once

#include "invaders/app/options.hpp"
#include "invaders/game/match.hpp"
#include "invaders/render/panel.hpp"
#include "invaders/store/replay.hpp"

#include <vector>

// The words on the screens.
namespace invaders::app {

/// Why nothing can be heard.
enum class Silence : std::uint8_t { None, Wished, OverSsh, NoDevice };

/// What the title screen may need to explain.
struct Circumstances {
  Silence silence = Silence::None;
  bool may_send_releases = false;
  bool multiplexed = false; ///< The terminal beyond may draw blocks in any width.

  friend bool operator==(Circumstances, Circumstances) = default;
};

enum class PauseCause : std::uint8_t { Player, QuitKey, SilentLink, Resumed };

std::string title_keys(const Options& options);
std::string glyphs_hint(const Options& options);
std::vector<render::Line> title_notes(Circumstances circumstances, const input::Bindings& bindings);

std::string saved_game_line(const store::Header& saved);

/// Warns that a new game will take the place of the oldest saved one.
std::vector<render::Line> crowded_shelf_lines(const store::Header& oldest);

/// The aids that are on, for the HUD.
std::string status_words(const Options& options);

render::Panel options_panel(Circumstances circumstances, const Options& options);
render::Panel pause_panel(PauseCause cause, const Options& options);
render::Panel naming_panel(const game::Match& match, const std::string& typed);
render::Panel turn_panel(const game::Match& match);
render::Panel game_over_panel(const game::Match& match);

} // namespace invaders::app
