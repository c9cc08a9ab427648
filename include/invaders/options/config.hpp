#pragma once

#include "invaders/options/options.hpp"
#include "invaders/store/settings.hpp"

namespace invaders::options {

/// Lays a settings file over `options`. Throws a UsageError that names the line and the cause.
void apply_settings(std::span<const store::Setting> settings, Options& options);

} // namespace invaders::options
