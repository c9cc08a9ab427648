#pragma once

#include "invaders/app/options.hpp"
#include "invaders/app/tick_clock.hpp"
#include "invaders/bot/expert.hpp"
#include "invaders/render/effects.hpp"
#include "invaders/sound/channel.hpp"
#include "invaders/store/replay.hpp"

namespace invaders::app {

/// How soon a frame should be drawn.
enum class FrameNeed : std::uint8_t { None, Due, AnswersKey };

enum class Pilot : std::uint8_t {
  Player,
  Bot,     ///< For `--demo`.
  Attract, ///< The bot again, silently, when the title screen has been left alone.
  Replay,
};

/// One game running in real time.
class Play {
public:
  /// What a game borrows from its session.
  struct Wiring {
    const Options* options;
    input::Controls* controls;
    sound::Channel* speaker; ///< Null for a silent game.
    std::span<const game::Command> replay;
  };

  Play(store::Recording recording, Pilot pilot, Wiring wiring)
      : recording_{std::move(recording)}, pilot_{pilot}, wiring_{wiring} {}

  /// Runs the ticks that are due, and one more early if the player has just changed their mind.
  FrameNeed advance(Instant now);

  /// Lets the time up to `now` pass without the game.
  void skip_to(Instant now) { clock_.restart(now); }

  /// When to call `advance` again.
  [[nodiscard]] Instant wake_at() const;

  /// Doubles or halves a replay's speed.
  void shift_speed(game::Direction direction);
  [[nodiscard]] int speed() const { return speed_; }

  void draw(render::Scene& scene);

  void rename(std::string name) { recording_.rename(std::move(name)); }

  [[nodiscard]] const store::Recording& recording() const { return recording_; }
  [[nodiscard]] const game::Match& match() const { return recording_.match(); }
  [[nodiscard]] const game::State& state() const { return match().current(); }

  [[nodiscard]] Pilot pilot() const { return pilot_; }
  [[nodiscard]] bool is_over() const;
  [[nodiscard]] bool is_heard() const { return wiring_.speaker != nullptr && speed_ == 1; }

  /// Whether it belongs in any file.
  [[nodiscard]] bool is_kept() const {
    return pilot_ == Pilot::Player ||
           (pilot_ == Pilot::Bot && !wiring_.options->record_file.empty());
  }

private:
  void tick(Instant now);
  game::Command next_command(Instant now);
  [[nodiscard]] bool key_waits() const;
  [[nodiscard]] game::Ticks ticks_to_next_frame() const;

  store::Recording recording_;
  Pilot pilot_;
  Wiring wiring_;
  bot::Expert expert_;
  render::Effects effects_;
  TickClock clock_;
  int frame_credit_ = 0; ///< In sixtieths of a frame.
  int speed_ = 1;
};

} // namespace invaders::app
