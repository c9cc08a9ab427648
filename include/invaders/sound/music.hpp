#pragma once

#include "invaders/game/state.hpp"
#include "invaders/sound/voice.hpp"

#include <array>
#include <span>

namespace invaders::sound {

/// How hard pressed the player is, from 1 to 100; zero in a mode or a moment that has no music.
int tension_of(const game::State& state);

/// The tension of the title screen's music.
inline constexpr int calm_tension = 10;

/// Plays an eight-bar loop in G minor, the march's key, or one of three variations on it. With
/// tension it quickens and gains parts.
class Music {
public:
  explicit Music(int sample_rate_hz) : sample_rate_hz_{sample_rate_hz} {}

  /// At zero `tension` the notes die away, and the loop will start from the top.
  void add_to(std::span<float> mix, int tension, std::size_t variation = 0);

private:
  void play_step(int tension, std::size_t variation, Seconds step_time);

  int sample_rate_hz_;
  std::array<Voice, 10> voices_{};
  std::size_t step_ = 0;
  std::size_t samples_to_step_ = 0;
};

} // namespace invaders::sound
