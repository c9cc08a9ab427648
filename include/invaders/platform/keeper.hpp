#pragma once

#include "invaders/game/time.hpp"
#include "invaders/platform/archive.hpp"
#include "invaders/platform/pinned.hpp"

#include <memory>

namespace invaders::platform {

/// Runs an archive on a thread of its own, so that no disk ever holds up a frame.
class Keeper : Pinned {
public:
  explicit Keeper(Places places);

  /// Drops what is left to do: call `finish` first.
  ~Keeper();

  void submit(store::Chore chore);

  /// Waits until every chore is done. Returns false if `patience` runs out first.
  bool finish(Duration patience);

  /// Readable while there is news.
  [[nodiscard]] int descriptor() const;
  std::vector<store::News> take_news();

private:
  struct Shared;

  static void work(Shared& shared);

  std::shared_ptr<Shared> shared_;
};

} // namespace invaders::platform
