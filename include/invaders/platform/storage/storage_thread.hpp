#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/base/time.hpp"
#include "invaders/platform/storage/storage.hpp"

#include <memory>

namespace invaders::platform {

/// Runs a Storage on its own thread, so that a slow disk never delays a frame.
class StorageThread : NonMovable {
public:
  explicit StorageThread(StoragePaths places);

  /// Drops what is left to do: call `finish` first.
  ~StorageThread();

  void submit(store::StorageRequest request);

  /// Waits until every request is done. Returns false if `timeout` runs out first.
  bool finish(Duration timeout);

  /// Readable while there are replies.
  [[nodiscard]] int descriptor() const;
  std::vector<store::StorageReply> take_replies();

private:
  struct Shared;

  static void work(Shared& shared);

  std::shared_ptr<Shared> shared_;
};

} // namespace invaders::platform
