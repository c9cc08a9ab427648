#pragma once

#include "invaders/app/options.hpp"
#include "invaders/platform/archive.hpp"

namespace invaders::app {

struct Startup {
  Options options;
  platform::Places places;
  std::string notice{}; ///< For the player, if a file had to be left alone.
};

/// The config file, then the choices remembered from the last game, then the command line.
Startup gather_settings(std::span<const std::string_view> arguments);

} // namespace invaders::app
