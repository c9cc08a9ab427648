#pragma once

#include "invaders/game/event.hpp"
#include "invaders/sound/ring.hpp"
#include "invaders/sound/voice.hpp"

#include <span>

namespace invaders::sound {

/// The continuous sounds. They are state, so that a dropped message cannot leave one stuck.
struct alignas(4) Ambience {
  std::uint8_t volume_percent = 0;
  bool ufo = false;
  std::uint8_t tension = 0;   ///< Of the music; zero for none.
  std::uint8_t variation = 0; ///< Of the music: one for each of remix's worlds.
};

/// All that passes from the game's thread to the audio thread. Nothing in it locks or allocates.
class Channel {
public:
  /// The game's thread calls `send` and `set`; the audio thread calls the rest.
  void send(const game::Event& event, Instant now);

  void set(Ambience ambience, Instant now);

  /// The next sound, or none. Sounds that a stalled device has missed are skipped.
  std::span<const Tone> receive();

  [[nodiscard]] Ambience ambience() const { return ambience_; }

private:
  /// A time that wraps round, because ARMv6 has no lock-free atomic of 64 bits.
  using WrappedMilliseconds = std::uint32_t;

  struct Cue {
    std::span<const Tone> tones;
    WrappedMilliseconds sent_at = 0;
  };

  static_assert(std::atomic<Ambience>::is_always_lock_free);
  static_assert(std::atomic<WrappedMilliseconds>::is_always_lock_free);

  Ring<Cue, 64> cues_;
  std::atomic<Ambience> ambience_{Ambience{}};
  std::atomic<WrappedMilliseconds> latest_{0};
};

} // namespace invaders::sound
