#pragma once

#include "invaders/platform/posix/files.hpp"
#include "invaders/store/replay.hpp"

namespace invaders::platform {

/// Throws an error that names the file, unless it is a whole replay that plays as recorded.
std::pair<store::Replay, store::Recording> load_replay(const Path& path);

/// Reads no more of the file than that. Throws a FormatError, also for a missing file, or a
/// system_error.
store::Header read_header_of(const Path& path);

/// Throws unless the file is new, empty or a replay that this version can read, in a folder that
/// exists.
void require_recordable(const Path& path);

void record_to(const Path& path, std::string_view replay);

} // namespace invaders::platform
