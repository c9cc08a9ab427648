#include "rig/relay.hpp"

#include "rig/process.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace invaders::rig {
namespace {

using platform::Descriptor;
using platform::Watch;

constexpr Duration stop_check_interval = 10ms;

sockaddr_in loopback(int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

/// Returns the port.
int listen_anywhere(const Descriptor& listener) {
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener.number(), generic, size) != 0 || listen(listener.number(), 1) != 0 ||
      getsockname(listener.number(), generic, &size) != 0) {
    throw std::runtime_error{"cannot listen on loopback"};
  }
  return ntohs(address.sin_port);
}

Descriptor connect_to(int port) {
  Descriptor connection{socket(AF_INET, SOCK_STREAM, 0)};
  const sockaddr_in address = loopback(port);
  const bool connected = connect(connection.number(), reinterpret_cast<const sockaddr*>(&address),
                                 sizeof address) == 0;
  return connected ? std::move(connection) : Descriptor{};
}

/// Moves bytes along one direction. A source that ends is dropped.
void carry(Watch& source, Wire& wire, const Descriptor& sink) {
  std::array<char, 16384> bytes{};
  const ssize_t count = source.ready ? recv(source.descriptor, bytes.data(), bytes.size(), 0) : 0;
  if (source.ready && count <= 0) source.descriptor = -1;
  if (count > 0) wire.put({bytes.data(), static_cast<std::size_t>(count)}, now());
  const std::string arrived = wire.take(now());
  if (!arrived.empty()) send(sink.number(), arrived.data(), arrived.size(), MSG_NOSIGNAL);
  if (source.descriptor < 0 && !wire.silent && wire.next_arrival() == Instant::max())
    shutdown(sink.number(), SHUT_WR);
}

} // namespace

int free_port() {
  return listen_anywhere(Descriptor{socket(AF_INET, SOCK_STREAM, 0)});
}

bool accepts_connections(int port) {
  return static_cast<bool>(connect_to(port));
}

Relay::Relay(int target_port, LinkSpec link)
    : listener_{socket(AF_INET, SOCK_STREAM, 0)}, port_{listen_anywhere(listener_)},
      thread_{[=, this] { serve(target_port, link); }} {}

Relay::~Relay() {
  stopping_ = true;
  thread_.join();
}

void Relay::serve(int target_port, LinkSpec link) {
  for (Watch caller{listener_.number()}; !caller.ready;
       platform::wait_for({&caller, 1}, now() + stop_check_interval)) {
    if (stopping_) return;
  }
  const Descriptor client{accept(listener_.number(), nullptr, nullptr)};
  const Descriptor server = connect_to(target_port);
  const int yes = 1;
  for (const int end : {client.number(), server.number()})
    setsockopt(end, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);

  Wire down{link};
  Wire up{link};
  std::array sources{Watch{server.number()}, Watch{client.number()}};
  while (!stopping_) {
    platform::wait_for(
        sources, std::min({now() + stop_check_interval, down.next_arrival(), up.next_arrival()}));
    down.silent = up.silent = silent;
    carry(sources[0], down, client);
    carry(sources[1], up, server);
    longest_wait = std::max(longest_wait.load(), std::exchange(down.longest_wait, {}));
  }
}

} // namespace invaders::rig
