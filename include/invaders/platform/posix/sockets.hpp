#pragma once

#include "invaders/platform/posix/files.hpp"

#include <cstdint>

namespace invaders::platform {

// Unix stream sockets that never block, and that `wait_for` can take. Each throws a FileError.

extern const std::size_t longest_socket_path_bytes;

/// Takes the place of any file there. Whoever can write the folder can connect.
Descriptor listening_socket(const Path& path);

/// None if nobody listens there.
Descriptor connect_socket(const Path& path);

/// None if nobody waits.
Descriptor accept_socket(const Descriptor& listening);

/// The user id of the other end.
std::optional<std::uint32_t> peer_account(const Descriptor& socket);

} // namespace invaders::platform
