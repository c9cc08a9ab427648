#pragma once

#include "invaders/app/play.hpp"
#include "invaders/store/chores.hpp"

#include <utility>

namespace invaders::app {

/// The session's side of the files: what it knows of them, and the chores that it wants done.
class Ledger {
public:
  /// With the time that a write takes, a power cut costs under five seconds of play.
  static constexpr game::Ticks save_interval = 3 * game::ticks_per_second;

  void keep(const Play& play, store::Stage stage);
  void keep_if_due(const Play& play);
  template <class Chore>
  void ask(Chore chore) {
    chores_.emplace_back(std::move(chore));
  }
  std::vector<store::Chore> take_chores() { return std::exchange(chores_, {}); }

  void restock(store::Shelf shelf);
  [[nodiscard]] const store::Shelf& shelf() const { return shelf_; }

  /// Whether a game would get into its table.
  [[nodiscard]] bool ranks(const store::Recording& recording) const;

private:
  store::Shelf shelf_;
  store::ScoreBook own_scores_; ///< Shown even when they cannot be saved.
  std::vector<store::Chore> chores_;
  game::Ticks kept_at_tick_ = 0;
};

} // namespace invaders::app
