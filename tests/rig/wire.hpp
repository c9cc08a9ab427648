#pragma once

#include "invaders/base/time.hpp"

#include <algorithm>
#include <deque>
#include <string>

namespace invaders::rig {

struct LinkSpec {
  Duration round_trip{};
  int kilobits_per_second = 0; ///< Zero for no limit.
};

/// One direction of a link. Like sshd, it takes all that it is given and hides the queue.
class Wire {
public:
  explicit Wire(LinkSpec spec) : spec_{spec} {}

  void put(std::string_view bytes, Instant now) {
    constexpr std::size_t packet_bytes = 1400;
    for (; !bytes.empty(); bytes.remove_prefix(std::min(packet_bytes, bytes.size()))) {
      const std::string_view packet = bytes.substr(0, packet_bytes);
      free_at_ = std::max(free_at_, now);
      if (spec_.kilobits_per_second > 0) {
        free_at_ +=
            Duration{std::chrono::milliseconds{8 * packet.size()}} / spec_.kilobits_per_second;
      }
      packets_.push_back({free_at_ + spec_.round_trip / 2, std::string{packet}});
      longest_wait = std::max(longest_wait, free_at_ - now);
    }
  }

  /// What has arrived.
  std::string take(Instant now) {
    std::string bytes;
    for (; next_arrival() <= now; packets_.pop_front())
      bytes += packets_.front().bytes;
    return bytes;
  }

  [[nodiscard]] Instant next_arrival() const {
    return packets_.empty() || silent ? Instant::max() : packets_.front().arrives_at;
  }

  bool silent = false;     ///< Holds everything back, as a lost Wi-Fi signal does.
  Duration longest_wait{}; ///< The most output that has been queued, in the time it takes to send.

private:
  struct Packet {
    Instant arrives_at;
    std::string bytes;
  };

  LinkSpec spec_;
  std::deque<Packet> packets_;
  Instant free_at_;
};

} // namespace invaders::rig
