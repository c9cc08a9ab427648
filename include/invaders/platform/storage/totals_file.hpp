#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/totals.hpp"

namespace invaders::platform {

/// One player's totals.
class TotalsFile {
public:
  explicit TotalsFile(Path player_folder) : folder_{std::move(player_folder)} {}

  /// Throws NewerFormat.
  [[nodiscard]] store::TotalsReading read() const;

  /// A damaged file is first copied to `totals.damaged`. Throws NewerFormat.
  void add(const store::Result& result) const;

private:
  Path folder_;
};

} // namespace invaders::platform
