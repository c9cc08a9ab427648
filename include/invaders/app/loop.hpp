#pragma once

#include "invaders/app/options.hpp"
#include "invaders/sound/route.hpp"

#include <optional>

namespace invaders::app {

/// Plays on the terminal until the player quits. Returns the signal that ended it, if one did.
std::optional<int> play_on_terminal(const Options& options);

/// Where sound goes in this environment, if anywhere.
std::optional<sound::Route> sound_route(const Options& options);

} // namespace invaders::app
