#include "invaders/platform/sockets/socket_network.hpp"

#include "invaders/platform/posix/sockets.hpp"

#include <array>
#include <cerrno>
#include <sys/stat.h>
#include <unistd.h>

namespace invaders::platform {
namespace {

using live::LiveError;

/// The lock is held only for a few system calls, and the main thread waits for it.
constexpr std::chrono::milliseconds lock_timeout{250};

/// Limits for one turn of the loop, so that no flood delays a frame.
constexpr int most_accepted = 16;
constexpr std::size_t most_read_bytes = std::size_t{64} * 1024;

std::optional<live::SocketId> id_at(const Path& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return std::nullopt;
  return status.st_ino;
}

LiveError cannot_meet(const std::error_code& cause) {
  return LiveError{"Cannot meet other players in the data folder: " + cause.message() + "."};
}

} // namespace

SocketNetwork::~SocketNetwork() {
  for (const Port& port : ports_)
    remove(port);
}

Path SocketNetwork::path_of(const std::string& name) const {
  if (!data_folder_) throw LiveError{"Cannot meet other players: HOME is not set. Use --data-dir."};
  Path path = *data_folder_ / "live" / name;
  if (path.native().size() > longest_socket_path_bytes)
    throw LiveError{"The data folder's path is too long for a socket. Use a shorter --data-dir."};
  return path;
}

bool SocketNetwork::is_listened_to(const std::string& name) const {
  try {
    return static_cast<bool>(connect_socket(path_of(name)));
  } catch (const FileError& error) {
    return error.code() != std::errc::not_a_socket;
  }
}

live::ListenerPointer SocketNetwork::listen(const std::string& name, live::Claim claim) {
  // A socket that this process has let go of must be closed, or its name would seem taken.
  flush();
  const Path path = path_of(name);
  try {
    make_private_folder(*data_folder_);
    const FileLock lock = FileLock::of_folder(path.parent_path(), lock_timeout);
    if (claim == live::Claim::IfFree && is_listened_to(name)) return nullptr;
    Descriptor socket = listening_socket(path);
    auto listener = std::make_shared<live::Listener>(live::Listener{id_of(name).value_or(0)});
    return ports_.emplace_back(Port{std::move(socket), std::move(listener), path}).listener;
  } catch (const std::system_error& error) {
    throw cannot_meet(error.code());
  }
}

live::ConnectionPointer SocketNetwork::connect(const std::string& name) {
  try {
    Descriptor socket = connect_socket(path_of(name));
    return socket ? adopt(std::move(socket)) : nullptr;
  } catch (const std::system_error& error) {
    // The queue of a stopped process fills up.
    if (error.code() == std::errc::resource_unavailable_try_again)
      throw LiveError{"That game does not answer."};
    throw cannot_meet(error.code());
  }
}

bool SocketNetwork::remove_if_stale(const std::string& name) {
  try {
    const std::optional<FileLock> lock = FileLock::try_folder(path_of(""));
    return lock && !is_listened_to(name) && std::filesystem::remove(path_of(name));
  } catch (const std::system_error&) {
    return false;
  }
}

std::optional<live::SocketId> SocketNetwork::id_of(const std::string& name) const {
  return id_at(path_of(name));
}

std::vector<std::string> SocketNetwork::names() const {
  std::vector<std::string> all;
  for (const Path& path : list_folder(path_of(""))) {
    std::error_code gone;
    if (is_socket(symlink_status(path, gone))) all.push_back(path.filename());
  }
  return all;
}

store::Account SocketNetwork::own_account() const {
  return geteuid();
}

live::ConnectionPointer SocketNetwork::adopt(Descriptor socket) {
  const std::optional<store::Account> account = peer_account(socket);
  auto connection = std::make_shared<live::Connection>();
  connection->account = account.value_or(0);
  connection->closed = !account;
  if (account) streams_.push_back({std::move(socket), connection});
  return connection;
}

void SocketNetwork::remove(const Port& port) {
  if (id_at(port.path) == port.listener->id) unlink(port.path.c_str());
}

void SocketNetwork::flush() {
  // Ports close before streams, so that a partner who sees its stream end finds the name free.
  std::size_t closed = std::erase_if(ports_, [](const Port& port) {
    if (port.listener.use_count() == 1) remove(port);
    return port.listener.use_count() == 1;
  });
  for (Stream& stream : streams_) {
    std::string& unsent = stream.connection->unsent;
    if (unsent.empty() || stream.is_full) continue;
    const ssize_t sent = write(stream.socket.number(), unsent.data(), unsent.size());
    // After a failure the reading side finds the end, once it has taken what has come.
    unsent.erase(0, sent < 0 && errno != EAGAIN
                        ? unsent.size()
                        : static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    stream.is_full = !unsent.empty();
  }
  closed += std::erase_if(streams_, [](const Stream& stream) {
    return stream.connection.use_count() == 1 || stream.connection->closed;
  });
  if (closed > 0) lacks_descriptors_ = false;
}

void SocketNetwork::add_watches(std::vector<Watch>& watches) const {
  for (const Stream& stream : streams_) {
    const int number = stream.socket.number();
    watches.push_back({number});
    watches.push_back({stream.is_full ? number : -1, Watch::Until::Writable});
  }
  for (const Port& port : ports_)
    watches.push_back({lacks_descriptors_ ? -1 : port.socket.number()});
}

void SocketNetwork::receive(std::span<const Watch> watches) {
  auto watch = watches.begin();
  for (Stream& stream : streams_) {
    if (watch++->ready) {
      std::array<char, most_read_bytes> bytes; // NOLINT(*-member-init): it is filled here
      const ssize_t count = read(stream.socket.number(), bytes.data(), bytes.size());
      if (count > 0)
        stream.connection->received.append(bytes.data(), static_cast<std::size_t>(count));
      if (count == 0 || (count < 0 && errno != EAGAIN)) stream.connection->closed = true;
    }
    if (watch++->ready) stream.is_full = false;
  }
  for (const Port& port : ports_) {
    if (watch++->ready) accept(port);
  }
}

void SocketNetwork::accept(const Port& port) {
  try {
    for (int count = 0; count < most_accepted; ++count) {
      Descriptor socket = accept_socket(port.socket);
      if (!socket) return;
      port.listener->accepted.push_back(adopt(std::move(socket)));
    }
  } catch (const std::system_error&) {
    lacks_descriptors_ = true;
  }
}

} // namespace invaders::platform
