#pragma once

#include "invaders/options/options.hpp"

namespace invaders::options {

/// A limit above any valid command.
inline constexpr std::size_t longest_visitor_command_bytes = 128;

/// Applies what a kiosk's visitor has typed after `ssh host`: a fixed word, with at most a name
/// after it. Throws a UsageError that lists the words.
void apply_visitor_command(std::string_view command, Options& options);

} // namespace invaders::options
