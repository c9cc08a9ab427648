#include "invaders/platform/posix/descriptor.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace invaders::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0)
    throw std::system_error{errno, std::generic_category(), "cannot open a pipe"};
  reader = Descriptor{ends[0]};
  writer = Descriptor{ends[1]};
  for (const int end : ends)
    fcntl(end, F_SETFD, FD_CLOEXEC);
  stop_blocking(reader.number());
}

void stop_blocking(int descriptor) {
  fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);
}

} // namespace invaders::platform
