#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/platform/posix/descriptor.hpp"
#include "rig/wire.hpp"

#include <atomic>
#include <thread>

namespace invaders::rig {

/// A loopback port that was free a moment ago.
int free_port();

bool accepts_connections(int port);

/// Passes one loopback connection on to `target_port`, with a delay and a rate limit.
class Relay : NonMovable {
public:
  Relay(int target_port, LinkSpec link);

  /// Closes the connection.
  ~Relay();

  [[nodiscard]] int port() const { return port_; }

  std::atomic<bool> silent = false;

  std::atomic<Duration> longest_wait{Duration{}}; ///< Towards the client. Set it to start anew.

private:
  void serve(int target_port, LinkSpec link);

  platform::Descriptor listener_;
  int port_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

} // namespace invaders::rig
