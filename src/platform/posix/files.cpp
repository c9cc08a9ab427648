#include "invaders/platform/posix/files.hpp"

#include "invaders/platform/posix/system.hpp"

#include <array>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;

constexpr Duration lock_timeout = 8s;
constexpr Duration lock_retry_interval = 3ms;

constexpr mode_t file_mode = 0666;

[[noreturn]] void fail(const Path& path, int error = errno) {
  throw std::system_error{error, std::generic_category(), path.string()};
}

bool write_whole(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file.number(), text.data(), text.size());
    if (written < 0) return false;
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return fsync(file.number()) == 0;
}

} // namespace

std::optional<std::string> read_file(const Path& path, std::size_t limit_bytes) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY)};
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  if (!file) fail(path);
  std::string text;
  std::array<char, 4096> bytes{};
  while (text.size() <= limit_bytes) {
    const ssize_t count =
        read(file.number(), bytes.data(), std::min(bytes.size(), limit_bytes + 1 - text.size()));
    if (count < 0) fail(path);
    if (count == 0) break;
    text.append(bytes.data(), static_cast<std::size_t>(count));
  }
  return text;
}

void write_atomically(const Path& path, std::string_view text) {
  // Follows a symbolic link. The draft's name is fixed, so that kills leave at most one.
  std::error_code no_link;
  const Path target = is_symlink(path, no_link) ? weakly_canonical(path) : path;
  const Path folder = target.has_parent_path() ? target.parent_path() : ".";
  const Path draft = folder / ("." + target.filename().string() + ".draft");
  unlink(draft.c_str());
  const Descriptor file{open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file_mode)};
  if (!file) fail(path);
  if (!write_whole(file, text) || std::rename(draft.c_str(), target.c_str()) != 0) {
    const int error = errno;
    unlink(draft.c_str());
    fail(path, error);
  }
  fsync(Descriptor{open(folder.c_str(), O_RDONLY | O_CLOEXEC)}.number());
}

void make_folder(const Path& path) {
  std::error_code error;
  create_directories(path, error);
  if (error) fail(path, error.value());
}

void make_private_folder(const Path& path) {
  Path made;
  for (const Path& part : path) {
    std::error_code no_folder;
    if (is_directory(made /= part, no_folder)) continue;
    if (mkdir(made.c_str(), S_IRWXU) != 0 && errno != EEXIST) fail(made);
  }
}

std::vector<Path> list_folder(const Path& path) {
  std::error_code no_folder;
  return {std::filesystem::directory_iterator{path, no_folder}, {}};
}

std::filesystem::file_time_type modified_at(const Path& path) {
  std::error_code no_file;
  return last_write_time(path, no_file);
}

std::optional<FileLock> FileLock::try_for(const Path& path) {
  // For writing, or the lock fails on NFS.
  Descriptor file{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, file_mode)};
  if (file && flock(file.number(), LOCK_EX | LOCK_NB) == 0) return FileLock{std::move(file)};
  if (errno != EWOULDBLOCK) fail(path);
  return std::nullopt;
}

FileLock FileLock::wait_for(const Path& path) {
  for (const Instant deadline = now() + lock_timeout; now() < deadline;
       platform::wait_for({}, now() + lock_retry_interval)) {
    if (std::optional<FileLock> lock = try_for(path)) return std::move(*lock);
  }
  fail(path, EBUSY);
}

} // namespace invaders::platform
