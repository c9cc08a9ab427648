#include "invaders/app/ledger.hpp"

namespace invaders::app {

void Ledger::keep(const Play& play, store::Stage stage) {
  if (!play.is_kept()) return;
  const store::Recording& recording = play.recording();
  store::chore::Keep chore{recording.label().id, recording.text(), stage,
                           play.pilot() == Pilot::Player};
  if (stage == store::Stage::Finished) chore.scores = scores_of(recording);
  for (const store::Score& score : chore.scores) {
    own_scores_.enter(score);
    shelf_.scores.enter(score);
  }
  kept_at_tick_ = recording.match().tick();
  ask(std::move(chore));
}

void Ledger::keep_if_due(const Play& play) {
  if (play.match().tick() - kept_at_tick_ >= save_interval) keep(play, store::Stage::Playing);
}

void Ledger::restock(store::Shelf shelf) {
  shelf_ = std::move(shelf);
  for (const store::Score& score : own_scores_.all())
    shelf_.scores.enter(score);
}

bool Ledger::ranks(const store::Recording& recording) const {
  store::ScoreBook book = shelf_.scores;
  for (const store::Score& score : scores_of(recording))
    book.enter(score);
  return book.mentions(recording.label().id);
}

} // namespace invaders::app
