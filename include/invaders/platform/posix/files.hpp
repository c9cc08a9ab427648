#pragma once

#include "invaders/platform/posix/descriptor.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Each throws a std::system_error that names the path and the cause.
namespace invaders::platform {

using Path = std::filesystem::path;

/// Nothing if there is no such file. It stops one byte past `limit_bytes`, for the caller to
/// notice.
std::optional<std::string> read_file(const Path& path, std::size_t limit_bytes);

/// After a kill or a power cut the file is the old one or the new one, whole. Two must not write
/// one path at once.
void write_atomically(const Path& path, std::string_view text);

void make_folder(const Path& path);

/// The same, but each folder that it makes is for its owner alone, as XDG asks.
void make_private_folder(const Path& path);

/// Empty if there is no such folder.
std::vector<Path> list_folder(const Path& path);

/// The minimum time, if there is no such file.
std::filesystem::file_time_type modified_at(const Path& path);

/// Held until it is destroyed or its process ends, however that happens.
class FileLock {
public:
  /// Nothing if someone else holds it.
  static std::optional<FileLock> try_for(const Path& path);

  /// Waits, but not for ever: the holder may have been stopped.
  static FileLock wait_for(const Path& path);

private:
  explicit FileLock(Descriptor file) : file_{std::move(file)} {}

  Descriptor file_;
};

} // namespace invaders::platform
