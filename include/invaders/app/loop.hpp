#pragma once

#include "invaders/app/startup.hpp"
#include "invaders/sound/route.hpp"

#include <optional>

namespace invaders::app {

struct Ending {
  std::optional<int> signal; ///< The one that ended it, if one did.
  std::string messages;      ///< Lines that came too late for the screen.
  std::string result;  ///< A line to show to a friend, if the player has scored and then quit.
  std::string unsaved; ///< Why a game or a score is not on the disk, if one is not.
};

/// Plays on the terminal until the player quits or is cut off, and saves the game.
Ending play_on_terminal(const Startup& startup, std::optional<store::Replay> replay);

/// Where sound goes in this environment, if anywhere.
std::optional<sound::Route> sound_route(const options::Options& options, bool over_ssh);

} // namespace invaders::app
