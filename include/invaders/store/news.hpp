#pragma once

#include "invaders/store/scores.hpp"

#include <functional>

namespace invaders::store {

/// What has happened in a club's tables of all time since a player's last visit.
struct News {
  struct Defeat {
    Score winner;
    std::int64_t own_points = 0;
  };

  bool is_first_visit = false;
  int new_bests = 0;             ///< By others.
  std::vector<Defeat> defeats{}; ///< Those of them that are above the player's own best.
};

News news_for(const ScoreBook& book, std::string_view name,
              const std::function<bool(const Score&)>& is_new);

/// One line.
std::string greeting(std::string_view name, const News& news);

} // namespace invaders::store
