#include "invaders/app/play.hpp"

#include "invaders/render/world.hpp"

namespace invaders::app {
namespace {

constexpr int highest_speed = 64;

} // namespace

bool Play::is_over() const {
  return recording_.is_over() ||
         (pilot_ == Pilot::Replay && match().tick() >= std::ssize(wiring_.replay));
}

void Play::shift_speed(game::Direction direction) {
  speed_ =
      std::clamp(direction == game::Direction::Right ? speed_ * 2 : speed_ / 2, 1, highest_speed);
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
  for (ticks *= speed_; ticks > 0 && !is_over(); --ticks)
    tick(now);
  if (for_key) {
    frame_credit_ = 0;
    return FrameNeed::AnswersKey;
  }
  if (frame_credit_ < game::ticks_per_second) return FrameNeed::None;
  frame_credit_ %= game::ticks_per_second;
  return FrameNeed::Due;
}

game::Command Play::next_command(Instant now) {
  if (pilot_ == Pilot::Replay) return wiring_.replay[static_cast<std::size_t>(match().tick())];
  if (pilot_ != Pilot::Player) return expert_.play(state());
  // The next player does not inherit a latched key.
  if (match().is_changing_turn()) wiring_.controls->unlatch();
  return wiring_.controls->take(state(), wiring_.options->assists, now);
}

void Play::tick(Instant now) {
  const game::Events events = recording_.step(next_command(now));
  effects_.advance(events);
  if (!is_heard()) return;
  for (const game::Event& event : events)
    wiring_.speaker->send(event, now);
}

void Play::draw(render::Scene& scene) {
  effects_.follow(state().ship);
  render::draw_world(scene, state(), effects_);
}

game::Ticks Play::ticks_to_next_frame() const {
  const int rate = wiring_.options->frames_per_second;
  return (game::ticks_per_second - frame_credit_ + rate - 1) / rate;
}

Instant Play::wake_at() const {
  if (key_waits()) return clock_.earliest_at();
  // Sounds keep time even when frames are few.
  const game::Ticks ticks = is_heard() ? 1 : ticks_to_next_frame();
  return clock_.next_at() + (ticks - 1) * game::tick_duration;
}

} // namespace invaders::app
