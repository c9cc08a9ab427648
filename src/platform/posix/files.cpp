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

constexpr Duration lock_retry_interval = 3ms;

constexpr const char* lock_name = "lock";
constexpr mode_t file_mode = 0666;

[[noreturn]] void fail(const Path& path, int error = errno) {
  throw FileError{path, error};
}

bool write_whole(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file.number(), text.data(), text.size());
    if (written < 0) return false;
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return fsync(file.number()) == 0;
}

Path folder_of(const Path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// For a file or folder that has just been made. It may fail: some file systems have no owners.
void inherit_access(const Descriptor& made, const Path& folder, bool shared) {
  struct stat parent{};
  struct stat own{};
  if (stat(folder.c_str(), &parent) != 0 || fstat(made.number(), &own) != 0) return;
  if (geteuid() == 0) {
    [[maybe_unused]] const int result = fchown(made.number(), parent.st_uid, parent.st_gid);
  }
  // In a sticky folder, such as /tmp, users keep their files from each other.
  if (!shared || (parent.st_mode & S_ISVTX) != 0) return;
  unsigned added =
      ((parent.st_mode & S_IWGRP) != 0 ? 0070U : 0) | ((parent.st_mode & S_IWOTH) != 0 ? 0007U : 0);
  if (!S_ISDIR(own.st_mode)) added &= file_mode;
  if (added != 0) fchmod(made.number(), static_cast<mode_t>((own.st_mode & 07777U) | added));
}

/// Another user may have made the folder a moment ago, and be about to share it.
void await_sharing(const Path& folder) {
  constexpr Duration longest_wait = 200ms;
  const auto is_new = [&] {
    return std::filesystem::file_time_type::clock::now() - longest_wait < modified_at(folder);
  };
  for (const Instant deadline = now() + longest_wait;
       access(folder.c_str(), W_OK) != 0 && is_new() && now() < deadline;)
    wait_for({}, now() + lock_retry_interval);
}

void make_folders(const Path& path, mode_t mode) {
  Path made;
  for (const Path& part : path) {
    std::error_code no_folder;
    made /= part;
    if (is_directory(made, no_folder)) continue;
    await_sharing(folder_of(made));
    if (mkdir(made.c_str(), mode) == 0) {
      inherit_access(
          Descriptor{open(made.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)},
          folder_of(made), mode != S_IRWXU);
    } else if (const int error = errno; !is_directory(made, no_folder)) {
      fail(made, error == EEXIST ? ENOTDIR : error);
    }
  }
  await_sharing(path);
}

Descriptor open_lock(const Path& path) {
  // For writing if possible, or the lock fails on NFS.
  Descriptor made{open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, file_mode)};
  if (made) {
    inherit_access(made, folder_of(path), true);
    return made;
  }
  if (errno != EEXIST) fail(path);
  for (const int access : {O_RDWR, O_RDONLY}) {
    if (Descriptor file{open(path.c_str(), access | O_NOFOLLOW | O_CLOEXEC)}) return file;
  }
  // Another user's lock file must not stop all saving.
  return Descriptor{open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC)};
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

void write_atomically(const Path& path, std::string_view text, Access access) {
  // Follows a symbolic link. The draft's name is fixed, so that kills leave at most one.
  std::error_code no_link;
  const Path target = is_symlink(path, no_link) ? weakly_canonical(path) : path;
  const Path folder = folder_of(target);
  const Path draft = folder / ("." + target.filename().string() + ".draft");
  unlink(draft.c_str());
  const Descriptor file{open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file_mode)};
  if (!file) fail(path);
  if (access == Access::AsFolder) inherit_access(file, folder, true);
  if (!write_whole(file, text) || std::rename(draft.c_str(), target.c_str()) != 0) {
    const int error = errno;
    unlink(draft.c_str());
    fail(path, error);
  }
  fsync(Descriptor{open(folder.c_str(), O_RDONLY | O_CLOEXEC)}.number());
}

void make_folder(const Path& path) {
  make_folders(path, S_IRWXU | S_IRWXG | S_IRWXO);
}

void make_private_folder(const Path& path) {
  make_folders(path, S_IRWXU);
}

void give_access_of_folder(const Path& path) {
  struct stat folder{};
  if (stat(folder_of(path).c_str(), &folder) != 0) return;
  // Neither follows a link, which another user of the folder might have put in its place.
  [[maybe_unused]] const int result =
      lchown(path.c_str(), geteuid() == 0 ? folder.st_uid : geteuid(), folder.st_gid);
  const auto mode = static_cast<mode_t>((folder.st_mode & (S_IWGRP | S_IWOTH)) | S_IRUSR | S_IWUSR);
  fchmodat(AT_FDCWD, path.c_str(), mode, AT_SYMLINK_NOFOLLOW);
}

std::vector<Path> list_folder(const Path& path) {
  std::error_code no_folder;
  return {std::filesystem::directory_iterator{path, no_folder}, {}};
}

std::filesystem::file_time_type modified_at(const Path& path) {
  std::error_code no_file;
  return last_write_time(path, no_file);
}

std::optional<FileLock> FileLock::try_folder(const Path& folder) {
  const Path path = folder / lock_name;
  Descriptor file = open_lock(path);
  if (file && flock(file.number(), LOCK_EX | LOCK_NB) == 0) return FileLock{std::move(file)};
  if (errno != EWOULDBLOCK) fail(path);
  return std::nullopt;
}

void FileLock::release() const {
  flock(file_.number(), LOCK_UN);
}

std::int64_t FileLock::generation() const {
  struct stat status{};
  return fstat(file_.number(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

void FileLock::next_generation() const {
  [[maybe_unused]] const int result =
      ftruncate(file_.number(), static_cast<off_t>(generation() + 1));
}

FileLock FileLock::of_folder(const Path& folder, Duration timeout) {
  make_folder(folder);
  for (const Instant deadline = now() + timeout; now() < deadline;
       wait_for({}, now() + lock_retry_interval)) {
    if (std::optional<FileLock> lock = try_folder(folder)) return std::move(*lock);
  }
  fail(folder / lock_name, EBUSY);
}

} // namespace invaders::platform
