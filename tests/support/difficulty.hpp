#pragma once

#include "invaders/bot/human.hpp"
#include "invaders/game/match.hpp"

#include <algorithm>
#include <vector>

namespace invaders::test {

/// How one game went. Times are in seconds.
struct Career {
  double lived = 0;
  double first_level_took = 0; ///< Zero if it was not cleared.
  double shortest_life = 1e9;  ///< From a level's start or a new ship to the loss of a life.
  int level = 0;
  std::int64_t score = 0;
};

/// `player` is called with the state and gives the command.
template <class Player>
Career career_of(const game::Setup& setup, Player player) {
  constexpr game::Ticks longest_game = 3600 * game::ticks_per_second;
  game::Match match{setup};
  const game::State& state = match.current();
  Career career;
  for (double fresh_at = 0; !match.is_over() && match.tick() < longest_game;) {
    if (state.phase != game::Phase::Playing) fresh_at = career.lived;
    const game::Events events = match.step(player(state));
    career.lived = static_cast<double>(match.tick()) / game::ticks_per_second;
    if (happened(events, game::EventKind::ShipHit))
      career.shortest_life = std::min(career.shortest_life, career.lived - fresh_at);
    if (happened(events, game::EventKind::LevelCleared) && state.level == 1)
      career.first_level_took = career.lived;
  }
  career.level = state.level;
  career.score = state.score;
  return career;
}

/// The games of one kind of player over many seeds.
struct Careers {
  std::vector<Career> all;

  template <class Figure>
  [[nodiscard]] double quantile(Figure Career::*figure, double share = 0.5) const {
    std::vector<Figure> values;
    for (const Career& career : all)
      values.push_back(career.*figure);
    std::sort(values.begin(), values.end());
    return static_cast<double>(
        values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))]);
  }

  template <class Condition>
  [[nodiscard]] double percent(Condition holds) const {
    return 100.0 * static_cast<double>(std::count_if(all.begin(), all.end(), holds)) /
           static_cast<double>(all.size());
  }
};

inline Careers human_careers(game::Mode mode, game::ShipKind ship, std::uint64_t seeds) {
  Careers careers;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    careers.all.push_back(
        career_of({mode, seed, ship}, [human = bot::Human{seed}](const game::State& state) mutable {
          return human.play(state);
        }));
  }
  return careers;
}

/// Goes to `x` and stays there. With no `x` it touches nothing.
inline Careers camper_careers(game::Mode mode, game::ShipKind ship, std::optional<game::Length> x,
                              std::uint64_t seeds) {
  Careers careers;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    careers.all.push_back(career_of({mode, seed, ship}, [x](const game::State& state) {
      return x ? game::Command{game::toward(*x - state.ship.x, state.ship.spec.speed),
                               !state.ship.trigger_held}
               : game::Command{};
    }));
  }
  return careers;
}

} // namespace invaders::test
