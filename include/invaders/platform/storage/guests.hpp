#pragma once

#include "invaders/platform/posix/files.hpp"

namespace invaders::platform {

/// A club keeps the folders of this many guests.
inline constexpr std::size_t most_guests = 1000;

/// The lasting name of the guest with that key, such as "~bakodi". A new guest gets a player's
/// folder; to make room, the one that is least missed goes. Throws if it cannot be written.
std::string guest_name(const Path& data_folder, const std::string& key);

/// Notes a visit in a player's folder, and returns the time of the one before, if any.
std::optional<std::filesystem::file_time_type> note_visit(const Path& player_folder);

} // namespace invaders::platform
