#pragma once

#include "invaders/base/time.hpp"
#include "invaders/platform/posix/descriptor.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

// Each throws a FileError that names the path and the cause.
namespace invaders::platform {

using Path = std::filesystem::path;

struct FileError : std::system_error {
  FileError(Path file, int error)
      : std::system_error{error, std::generic_category(), file.string()}, path{std::move(file)} {}

  Path path;
};

enum class Access : std::uint8_t {
  /// Whoever can write the folder can use the file, and root gives it to the folder's owner.
  AsFolder,
  AsUmask,
};

/// Nothing if there is no such file. It stops one byte past `limit_bytes`, for the caller to
/// notice.
std::optional<std::string> read_file(const Path& path, std::size_t limit_bytes);

/// After a kill or a power cut the file is the old one or the new one, whole. Two must not write
/// one path at once.
void write_atomically(const Path& path, std::string_view text, Access access = Access::AsFolder);

/// Makes it and its missing parents, each with the access of the folder that it is in.
void make_folder(const Path& path);

/// Makes it and its missing parents for their owner alone, as XDG asks.
void make_private_folder(const Path& path);

/// For a socket, which cannot be opened: exactly those who can write its folder may use it.
void give_access_of_folder(const Path& path);

/// Empty if there is no such folder.
std::vector<Path> list_folder(const Path& path);

/// The minimum time, if there is no such file.
std::filesystem::file_time_type modified_at(const Path& path);

/// Held until it is destroyed or its process ends, however that happens.
class FileLock {
public:
  /// The lock of a folder that exists; nothing if someone else holds it.
  static std::optional<FileLock> try_folder(const Path& folder);

  /// Takes the lock of a folder, which it makes if need be. It waits, but not for ever: the holder
  /// may have been stopped.
  static FileLock of_folder(const Path& folder, Duration timeout = std::chrono::seconds{8});

  /// Lets go, but keeps the file open, so that `generation` works even after it is removed.
  void release() const;

  /// A count that is kept as the file's size.
  [[nodiscard]] std::int64_t generation() const;
  void next_generation() const;

private:
  explicit FileLock(Descriptor file) : file_{std::move(file)} {}

  Descriptor file_;
};

} // namespace invaders::platform
