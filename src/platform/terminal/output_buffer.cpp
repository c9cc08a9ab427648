#include "invaders/platform/terminal/output_buffer.hpp"

#include "invaders/platform/posix/signals.hpp"
#include "invaders/platform/posix/system.hpp"

#include <array>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace invaders::platform {
namespace {

Descriptor open_memory_file() {
#ifdef MFD_CLOEXEC
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
    return Descriptor{memfd_create("frame", MFD_CLOEXEC)};
#endif
  return Descriptor{};
}

} // namespace

OutputBuffer::OutputBuffer() : writer_{open_memory_file()} {
  if (writer_) return;
  Pipe pipe;
  writer_ = std::move(pipe.writer);
  pipe_reader_ = std::move(pipe.reader);
  pipe_thread_ = start_thread_without_signals([this] {
    for (Watch input{pipe_reader_.number()}; read_pipe();)
      wait_for({&input, 1}, std::nullopt);
  });
}

OutputBuffer::~OutputBuffer() {
  writer_ = Descriptor{};
  if (pipe_thread_.joinable()) pipe_thread_.join();
}

bool OutputBuffer::read_pipe() {
  const std::lock_guard lock{mutex_};
  std::array<char, 4096> bytes;
  ssize_t count = 0;
  while ((count = read(pipe_reader_.number(), bytes.data(), bytes.size())) > 0)
    piped_.append(bytes.data(), static_cast<std::size_t>(count));
  return count < 0;
}

void OutputBuffer::take(std::string& bytes) {
  if (pipe_reader_) {
    read_pipe();
    const std::lock_guard lock{mutex_};
    bytes = std::exchange(piped_, {});
    return;
  }
  const off_t end = lseek(descriptor(), 0, SEEK_CUR);
  bytes.resize(static_cast<std::size_t>(end - taken_bytes_));
  if (pread(descriptor(), bytes.data(), bytes.size(), static_cast<off_t>(taken_bytes_)) < 0)
    bytes.clear();
  // Going back costs a system call, so many small frames share one page first.
  constexpr off_t page_bytes = 4096;
  taken_bytes_ = end < page_bytes ? end : lseek(descriptor(), 0, SEEK_SET);
}

} // namespace invaders::platform
