#pragma once

#include "invaders/options/options.hpp"
#include "invaders/platform/storage/storage.hpp"

namespace invaders::app {

struct Startup {
  options::Options options;
  platform::StoragePaths paths;
  std::string notice{};        ///< For the player, if a file had to be left alone.
  bool name_was_given = false; ///< On the command line, as the data folder may have been.
  bool folder_was_given = false;
};

/// The config file, then the choices remembered from the last game, then the command line.
Startup gather_settings(std::span<const std::string_view> arguments);

} // namespace invaders::app
