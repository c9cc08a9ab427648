#pragma once

#include "invaders/app/options.hpp"
#include "invaders/render/panel.hpp"

#include <vector>

// The words on the screens.
namespace invaders::app {

/// Why nothing can be heard.
enum class Silence : std::uint8_t { None, Wished, OverSsh, NoDevice };

/// What the title screen may need to explain.
struct Circumstances {
  Silence silence = Silence::None;
  bool may_send_releases = false;

  friend bool operator==(Circumstances, Circumstances) = default;
};

enum class PauseCause : std::uint8_t { Player, QuitKey, SilentLink };

std::vector<render::Line> title_keys(const input::Bindings& bindings);
std::vector<render::Line> title_notes(Circumstances circumstances, const input::Bindings& bindings);

/// The aids that are on, for the HUD.
std::string status_words(const Options& options);

/// Pages count round in both directions.
render::Panel help_panel(int page, const input::Bindings& bindings);
render::Panel pause_panel(PauseCause cause, const input::Bindings& bindings);
render::Panel game_over_panel(const game::State& state, bool new_high_score);

} // namespace invaders::app
