#pragma once

#include "invaders/platform/posix/system.hpp"

#include <string_view>

namespace invaders::platform {

/// Standard output as a stream of samples, which must not pile up behind a slow reader.
class StandardOutput {
public:
  StandardOutput();

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

  /// What waits in a pipe, where the system can tell. Very large if no more would fit.
  [[nodiscard]] std::size_t unread_bytes() const;

  /// Ready once a pipe's reader has gone.
  [[nodiscard]] Watch closing_watch() const;

  /// Returns false if the reader has gone, and throws for any other failure.
  static bool write(std::string_view bytes);

private:
  bool is_terminal_;
  bool is_pipe_ = false;
};

} // namespace invaders::platform
