#pragma once

#include "invaders/app/options.hpp"
#include "invaders/app/tick_clock.hpp"
#include "invaders/bot/expert.hpp"
#include "invaders/game/match.hpp"
#include "invaders/render/effects.hpp"
#include "invaders/sound/channel.hpp"

namespace invaders::app {

/// How soon a frame should be drawn.
enum class FrameNeed : std::uint8_t { None, Due, AnswersKey };

enum class Pilot : std::uint8_t { Player, Bot };

/// One game running in real time.
class Play {
public:
  /// What a game borrows from its session.
  struct Wiring {
    const Options* options;
    input::Controls* controls;
    sound::Channel* speaker; ///< Null for a silent game.
  };

  Play(const game::Setup& setup, Pilot pilot, Wiring wiring, Instant now);

  /// Runs the ticks that are due, and one more early if the player has just changed their mind.
  FrameNeed advance(Instant now);

  /// Lets the time up to `now` pass without the game.
  void skip_to(Instant now) { clock_.restart(now); }

  /// When to call `advance` again.
  [[nodiscard]] Instant wake_at() const;

  [[nodiscard]] const game::Match& match() const { return match_; }
  [[nodiscard]] const game::State& state() const { return match_.current(); }
  [[nodiscard]] const render::Effects& effects() const { return effects_; }
  [[nodiscard]] bool is_over() const { return match_.is_over(); }
  [[nodiscard]] Pilot pilot() const { return pilot_; }

private:
  void tick(Instant now);
  [[nodiscard]] bool key_waits() const;
  [[nodiscard]] game::Ticks ticks_to_next_frame() const;

  game::Match match_;
  Pilot pilot_;
  Wiring wiring_;
  bot::Expert expert_;
  render::Effects effects_;
  TickClock clock_;

  int frame_credit_ = 0; ///< In sixtieths of a frame.
};

} // namespace invaders::app
