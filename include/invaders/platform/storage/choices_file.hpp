#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/settings.hpp"

namespace invaders::platform {

/// The choices made in the game, kept apart from the user's own config file.
class ChoicesFile {
public:
  ChoicesFile(const Path& player_folder, Path config)
      : path_{player_folder / "choices"}, config_{std::move(config)} {}

  /// The choices, less any that a later edit of the config file sets. A damaged file has none.
  /// Throws NewerFormat.
  [[nodiscard]] std::vector<store::Setting> read() const;

  /// Throws NewerFormat.
  void remember(const store::Setting& choice) const;

private:
  Path path_;
  Path config_;
};

} // namespace invaders::platform
