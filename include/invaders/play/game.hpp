#pragma once

#include "invaders/play/source.hpp"
#include "invaders/play/tick_clock.hpp"
#include "invaders/render/effects.hpp"
#include "invaders/sound/channel.hpp"
#include "invaders/store/replay.hpp"

namespace invaders::play {

enum class FrameNeed : std::uint8_t { None, Due, AnswersKey };

class Game {
public:
  Game(store::Recording recording, std::unique_ptr<Source> source, int frames_per_second)
      : recording_{std::move(recording)}, source_{std::move(source)},
        frames_per_second_{frames_per_second} {}

  /// Runs the ticks that are due, and one more early if the source is urgent.
  FrameNeed advance(Instant now);

  /// Lets the time up to `now` pass without the game.
  void skip_to(Instant now) { clock_.restart(now); }

  /// When to call `advance` again; never, if another process keeps the time.
  [[nodiscard]] Deadline wake_at() const;

  /// Undoes all that came after `tick`.
  void go_back_to(game::Ticks tick);

  /// Goes on from another moment of the same game, with the same source.
  void jump_to(store::Recording recording);

  void draw(render::Scene& scene);
  /// The continuous sounds of the game as it moves.
  [[nodiscard]] sound::Ambience ambience() const;

  [[nodiscard]] auto& recording(this auto& self) { return self.recording_; }
  [[nodiscard]] const store::GameInfo& info() const { return recording_.info(); }
  [[nodiscard]] const game::Match& match() const { return recording_.match(); }
  [[nodiscard]] const game::State& state() const { return match().current(); }
  [[nodiscard]] game::Seat seat() const { return source_->seat; }
  [[nodiscard]] bool is_over() const { return recording_.is_over() || source_->has_ended(match()); }
  [[nodiscard]] bool is_heard() const { return speaker != nullptr && speed == 1; }

  sound::Channel* speaker = nullptr; ///< Null for a silent game.
  int speed = 1;                     ///< As a multiple of real time.

private:
  game::Ticks take_due_ticks(bool for_key, Instant now);
  void step(Instant now);
  [[nodiscard]] game::Ticks ticks_to_next_frame() const;

  store::Recording recording_;
  std::unique_ptr<Source> source_;
  int frames_per_second_;
  render::Effects effects_;
  std::optional<game::Event> fanfare_; ///< Held back until CLEAR shows.
  TickClock clock_;
  int frame_credit_ = 0; ///< In sixtieths of a frame.
};

} // namespace invaders::play
