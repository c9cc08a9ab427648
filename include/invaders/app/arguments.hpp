#pragma once

#include "invaders/app/options.hpp"

namespace invaders::app {

/// Lays the command line over `options`. Throws a UsageError that names the argument at fault.
Options parse_arguments(std::span<const std::string_view> arguments, Options options = {});

/// Throws a UsageError that begins with `called` and says what the value must be.
void set_option(Options& options, const OptionInfo& option, std::optional<std::string_view> value,
                const std::string& called);

/// In quotes, safe to print, and shortened if it is long.
std::string quote(std::string_view text);

std::string help_text();

} // namespace invaders::app
