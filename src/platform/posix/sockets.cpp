#include "invaders/platform/posix/sockets.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#include <utility>

namespace invaders::platform {
namespace {

Descriptor prepared(Descriptor socket, const Path& path) {
  if (!socket) throw FileError{path, errno};
  if (socket.number() >= FD_SETSIZE) throw FileError{path, EMFILE};
  fcntl(socket.number(), F_SETFD, FD_CLOEXEC);
  stop_blocking(socket.number());
  return socket;
}

/// Makes a socket, and binds or connects it. Returns it with the error, or 0.
std::pair<Descriptor, int> socket_at(const Path& path,
                                     int (*attach)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  if (path.native().size() > longest_socket_path_bytes) throw FileError{path, ENAMETOOLONG};
  path.native().copy(std::data(address.sun_path), longest_socket_path_bytes);
  Descriptor made = prepared(Descriptor{socket(AF_UNIX, SOCK_STREAM, 0)}, path);
  const int error =
      attach(made.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
          ? 0
          : errno;
  return {std::move(made), error};
}

} // namespace

const std::size_t longest_socket_path_bytes = sizeof sockaddr_un::sun_path - 1;

Descriptor listening_socket(const Path& path) {
  unlink(path.c_str());
  auto [made, error] = socket_at(path, bind);
  if (error != 0) throw FileError{path, error};
  give_access_of_folder(path);
  if (listen(made.number(), SOMAXCONN) != 0) throw FileError{path, errno};
  return std::move(made);
}

Descriptor connect_socket(const Path& path) {
  auto [made, error] = socket_at(path, connect);
  if (error == ENOENT || error == ECONNREFUSED) return Descriptor{};
  if (error != 0) throw FileError{path, error};
  return std::move(made);
}

Descriptor accept_socket(const Descriptor& listening) {
  Descriptor accepted{accept(listening.number(), nullptr, nullptr)};
  if (!accepted && (errno == EAGAIN || errno == ECONNABORTED || errno == EINTR))
    return Descriptor{};
  return prepared(std::move(accepted), {});
}

std::optional<std::uint32_t> peer_account(const Descriptor& socket) {
#ifdef __linux__
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0) return peer.uid;
#else
  uid_t user = 0;
  gid_t group = 0;
  if (getpeereid(socket.number(), &user, &group) == 0) return user;
#endif
  return std::nullopt;
}

} // namespace invaders::platform
