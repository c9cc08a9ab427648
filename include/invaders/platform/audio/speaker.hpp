#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/base/time.hpp"
#include "invaders/sound/channel.hpp"
#include "invaders/sound/route.hpp"

#include <functional>
#include <memory>
#include <string>

namespace invaders::platform {

/// Plays a channel through PortAudio. Any PortAudio call can hang for minutes on a frozen sound
/// server, so a worker makes them all and nothing here waits for it.
class Speaker : NonMovable {
public:
  enum class Status : std::uint8_t { Opening, Ready, NoDevice, Hanging };

  Speaker(std::shared_ptr<sound::Channel> channel, sound::Route route);

  /// Waits briefly for the worker to close the device, and then abandons it.
  ~Speaker();

  /// Waits until the process can be stopped or killed without harm to other programs.
  void finish_initialising();

  /// The stream runs only while this is true: over SSH, silence costs as much as sound.
  void set_playing(bool playing);

  /// A forwarded stream buffers more than this, or it starves.
  void set_round_trip(Duration round_trip);

  [[nodiscard]] Status status() const;
  [[nodiscard]] std::string device_name() const;

  /// Whether a worker has been left behind. The process must then end without running destructors.
  static bool worker_left_behind();

private:
  struct Shared;

  static void work(Shared& shared);
  static bool serve(Shared& shared);
  void await_while_busy(const std::function<bool()>& done);

  std::shared_ptr<Shared> shared_;
  Instant started_at_;
};

} // namespace invaders::platform
