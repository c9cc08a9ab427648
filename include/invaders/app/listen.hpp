#pragma once

#include "invaders/app/startup.hpp"

namespace invaders::app {

/// Writes the sound of live games to standard output, until it is closed or a signal comes.
/// Returns that signal. `complain` is told why a game cannot be followed.
std::optional<int> listen(const Startup& startup, void (*complain)(std::string_view));

} // namespace invaders::app
