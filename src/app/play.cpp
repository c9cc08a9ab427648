#include "invaders/app/play.hpp"

namespace invaders::app {

Play::Play(const game::Setup& setup, Pilot pilot, Wiring wiring, Instant now)
    : match_{setup}, pilot_{pilot}, wiring_{wiring} {
  clock_.restart(now);
}

bool Play::key_waits() const {
  return pilot_ == Pilot::Player && wiring_.controls->has_news(state(), wiring_.options->assists);
}

FrameNeed Play::advance(Instant now) {
  const bool for_key = key_waits();
  game::Ticks ticks = clock_.take_due(now, ticks_to_next_frame());
  if (ticks == 0 && for_key && clock_.take_early(now)) ticks = 1;
  if (ticks == 0) return FrameNeed::None;

  frame_credit_ += ticks * wiring_.options->frames_per_second;
  for (; ticks > 0; --ticks)
    tick(now);
  if (for_key) {
    frame_credit_ = 0;
    return FrameNeed::AnswersKey;
  }
  if (frame_credit_ < game::ticks_per_second) return FrameNeed::None;
  frame_credit_ %= game::ticks_per_second;
  return FrameNeed::Due;
}

void Play::tick(Instant now) {
  const game::Command command =
      pilot_ == Pilot::Bot ? expert_.play(state())
                           : wiring_.controls->take(state(), wiring_.options->assists, now);
  const game::Events events = match_.step(command);
  // The next player does not inherit a latched key.
  if (match_.is_changing_turn()) wiring_.controls->unlatch();
  effects_.advance(events);
  if (wiring_.speaker == nullptr) return;
  for (const game::Event& event : events)
    wiring_.speaker->send(event, now);
}

game::Ticks Play::ticks_to_next_frame() const {
  const int rate = wiring_.options->frames_per_second;
  return (game::ticks_per_second - frame_credit_ + rate - 1) / rate;
}

Instant Play::wake_at() const {
  if (key_waits()) return clock_.earliest_at();
  // Sounds keep time even when frames are few.
  const game::Ticks ticks = wiring_.speaker != nullptr ? 1 : ticks_to_next_frame();
  return clock_.next_at() + (ticks - 1) * game::tick_duration;
}

} // namespace invaders::app
