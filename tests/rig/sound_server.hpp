#pragma once

#include "rig/process.hpp"
#include "support/audio.hpp"

namespace invaders::rig {

/// A private sound server whose only sink is recorded.
class SoundServer {
public:
  enum class Kind : std::uint8_t { PulseAudio, PulseAudioWithSharedMemory, PipeWire };

  explicit SoundServer(Kind kind = Kind::PulseAudio);

  /// Makes a program play here, and on no real card.
  [[nodiscard]] Environment environment() const;

  /// The server's XDG_RUNTIME_DIR.
  [[nodiscard]] std::string folder() const { return folder_.path(); }

  /// How many seconds have been recorded.
  [[nodiscard]] double position() const;

  [[nodiscard]] test::Recording since(double position) const;

  /// Whether some program's stream is running.
  [[nodiscard]] bool is_playing() const;

  void signal(int number) const { daemon_->signal(number); }

private:
  TemporaryFolder folder_;
  std::optional<Process> daemon_;
  std::optional<Process> session_manager_;
  std::optional<Process> recorder_;
};

} // namespace invaders::rig
