#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/settings.hpp"

namespace invaders::platform {

/// The choices made in the game, kept apart from the user's own config file.
class ChoicesFile {
public:
  /// `configured` is what the file at `config` sets.
  ChoicesFile(const Path& player_folder, Path config, std::vector<store::Setting> configured)
      : path_{player_folder / "choices"}, config_{std::move(config)}, configured_{
                                                                          std::move(configured)} {}

  /// The choices, less any that a later edit of the config file sets. A damaged file has none.
  /// Throws NewerFormat.
  [[nodiscard]] std::vector<store::Setting> read() const;

  /// Throws NewerFormat.
  void remember(const store::Setting& choice) const;

private:
  Path path_;
  Path config_;
  std::vector<store::Setting> configured_;
};

} // namespace invaders::platform
