#include "invaders/platform/posix/standard_output.hpp"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <limits>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace invaders::platform {

StandardOutput::StandardOutput() : is_terminal_{isatty(STDOUT_FILENO) == 1} {
  struct stat status{};
  is_pipe_ = fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

std::size_t StandardOutput::unread_bytes() const {
  Watch room{STDOUT_FILENO, Watch::Until::Writable};
  wait_for({&room, 1}, now());
  if (!room.ready) return std::numeric_limits<std::size_t>::max();
  int count = 0;
  return is_pipe_ && ioctl(STDOUT_FILENO, FIONREAD, &count) == 0 ? static_cast<std::size_t>(count)
                                                                 : 0;
}

// A pipe's writing end counts as readable when its reader has gone. A FIFO that is open for both
// would always count.
Watch StandardOutput::closing_watch() const {
  return {is_pipe_ && (fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE) == O_WRONLY ? STDOUT_FILENO : -1};
}

bool StandardOutput::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() &&
      std::fflush(stdout) == 0)
    return true;
  if (errno == EPIPE) return false;
  throw std::system_error{errno, std::generic_category(), "standard output"};
}

} // namespace invaders::platform
