#include "invaders/play/game.hpp"

#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/render/world.hpp"
#include "invaders/sound/music.hpp"

namespace invaders::play {
namespace {

/// CLEAR shows for at least this long.
constexpr game::Ticks banner_time = 75;

} // namespace

game::Ticks Game::take_due_ticks(bool for_key, Instant now) {
  if (const std::optional<game::Ticks> waiting = source_->ticks_waiting()) return *waiting;
  const game::Ticks ticks = clock_.take_due(now, ticks_to_next_frame());
  return ticks == 0 && for_key && clock_.take_early(now) ? 1 : ticks;
}

FrameNeed Game::advance(Instant now) {
  const bool for_key = source_->is_urgent(match());
  game::Ticks ticks = take_due_ticks(for_key, now);
  if (ticks == 0) return FrameNeed::None;

  frame_credit_ += ticks * frames_per_second_;
  for (ticks *= speed; ticks > 0 && !is_over(); --ticks)
    step(now);
  if (for_key) {
    frame_credit_ = 0;
    return FrameNeed::AnswersKey;
  }
  if (frame_credit_ < game::ticks_per_second) return FrameNeed::None;
  frame_credit_ %= game::ticks_per_second;
  return FrameNeed::Due;
}

void Game::step(Instant now) {
  // The pause between levels waits for a dying boss, outside the rules and so outside the replay.
  const bool waits = effects_.is_boss_dying() && state().phase == game::Phase::LevelCleared &&
                     state().phase_left <= banner_time && !source_->ticks_waiting();
  game::Events events;
  if (!waits) {
    const game::Commands commands = source_->next(match(), now);
    events = recording_.step(commands);
    source_->on_tick(commands, recording_, now);
  }
  effects_.advance(events, render::theme_for(state()));
  for (const game::Event& event : events) {
    if (event.kind == game::EventKind::LevelCleared || event.kind == game::EventKind::Victory) {
      fanfare_ = event;
    } else if (is_heard()) {
      speaker->send(event, now);
    }
  }
  if (!fanfare_ || effects_.is_boss_dying()) return;
  if (is_heard()) speaker->send(*fanfare_, now);
  fanfare_.reset();
}

void Game::go_back_to(game::Ticks tick) {
  store::Recording earlier{recording_.info()};
  play_to(earlier, store::read_replay(recording_.text()), tick);
  jump_to(std::move(earlier));
}

void Game::jump_to(store::Recording recording) {
  recording_ = std::move(recording);
  effects_ = {};
  fanfare_.reset();
}

void Game::draw(render::Scene& scene) {
  effects_.follow(state());
  render::draw_world(scene, {state(), seat()}, effects_);
}

sound::Ambience Game::ambience() const {
  if (!is_heard() || match().is_changing_turn()) return {};
  return {.ufo = state().ufo.has_value(),
          .tension = static_cast<std::uint8_t>(sound::tension_of(state())),
          .variation = static_cast<std::uint8_t>(game::remix::theme_of(state()))};
}

game::Ticks Game::ticks_to_next_frame() const {
  return (game::ticks_per_second - frame_credit_ + frames_per_second_ - 1) / frames_per_second_;
}

Deadline Game::wake_at() const {
  if (source_->ticks_waiting()) return std::nullopt;
  if (source_->is_urgent(match())) return clock_.earliest_at();
  // Sounds keep time even when frames are few.
  const game::Ticks ticks = is_heard() || source_->is_followed() ? 1 : ticks_to_next_frame();
  return clock_.next_at() + (ticks - 1) * game::tick_duration;
}

} // namespace invaders::play
