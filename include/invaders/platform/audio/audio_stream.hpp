#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/base/time.hpp"
#include "invaders/sound/route.hpp"
#include "invaders/sound/synthesizer.hpp"

#include <functional>
#include <memory>
#include <string>

namespace invaders::platform {

/// PortAudio and one output stream, whose callback runs a synthesizer. Every member may block, and
/// all must be called from one thread.
class AudioStream : NonMovable {
public:
  /// `round_trip` is asked as late as can be, when the link has been measured.
  AudioStream(sound::Channel& channel, sound::Route route,
              const std::function<Duration()>& round_trip);
  ~AudioStream();

  [[nodiscard]] bool is_open() const { return stream_ != nullptr; }
  [[nodiscard]] const std::string& device_name() const { return device_name_; }

  /// The delay from the callback to the speaker.
  [[nodiscard]] Duration latency() const { return latency_; }

  bool start();
  bool stop();

  /// False once a started stream has lost its device.
  [[nodiscard]] bool is_running() const;

private:
  bool initialised_;
  void* stream_ = nullptr;
  std::unique_ptr<sound::Synthesizer> synthesizer_;
  std::string device_name_;
  Duration latency_{};
};

} // namespace invaders::platform
