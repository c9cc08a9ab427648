#pragma once

#include "invaders/app/startup.hpp"

namespace invaders::app {

/// Writes the sound of live games to standard output, until it is closed or a signal comes.
/// Returns that signal. `complain` is told why a game cannot be followed.
std::optional<int> listen(const Startup& startup, void (*complain)(std::string_view));

/// What a remote player runs on their own machine to hear their games, up to the pipe.
std::string listen_command(const Startup& startup, const std::string& live_name);

} // namespace invaders::app
