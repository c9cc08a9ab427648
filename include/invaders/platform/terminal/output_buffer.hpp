#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/platform/posix/descriptor.hpp"

#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace invaders::platform {

/// A descriptor whose writer never waits for this thread, and whose bytes can be taken back.
///
/// It is a file in memory. macOS has none, and `ulimit -f` can keep one from growing; there it is a
/// pipe that a thread empties, at the cost of a wake-up for each write.
class OutputBuffer : NonMovable {
public:
  OutputBuffer();
  ~OutputBuffer();

  [[nodiscard]] int descriptor() const { return writer_.number(); }

  /// Replaces `bytes` with all that has been written since the last call.
  void take(std::string& bytes);

private:
  /// Returns false once the writer has been closed.
  bool read_pipe();

  Descriptor writer_;
  std::int64_t taken_bytes_ = 0;
  Descriptor pipe_reader_;
  std::thread pipe_thread_;
  std::mutex mutex_;
  std::string piped_;
};

} // namespace invaders::platform
