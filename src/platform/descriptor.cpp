#include "invaders/platform/descriptor.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <unistd.h>

namespace invaders::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category(), "pipe"};
  reader = Descriptor{ends[0]};
  writer = Descriptor{ends[1]};
  for (const int end : ends)
    fcntl(end, F_SETFD, FD_CLOEXEC);
  stop_blocking(reader.number());
}

std::size_t Pipe::capacity_bytes() const {
  std::vector<char> bytes(std::size_t{64} * 1024);
  const int flags = stop_blocking(writer.number());
  [[maybe_unused]] const ssize_t written = write(writer.number(), bytes.data(), bytes.size());
  fcntl(writer.number(), F_SETFL, flags);
  return static_cast<std::size_t>(
      std::max<ssize_t>(PIPE_BUF, read(reader.number(), bytes.data(), bytes.size())));
}

int stop_blocking(int descriptor) {
  const int flags = fcntl(descriptor, F_GETFL);
  fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
  return flags;
}

} // namespace invaders::platform
