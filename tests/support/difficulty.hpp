#pragma once

#include "bot/human.hpp"
#include "invaders/game/match.hpp"

#include <algorithm>
#include <vector>

namespace invaders::test {

/// How one game went. Times are in seconds.
struct GameResult {
  double lived = 0;
  double first_level_took = 0; ///< Zero if it was not cleared.
  double shortest_life = 1e9;  ///< From a level's start or a new ship to the loss of a life.
  int level = 0;
  std::int64_t score = 0;
};

/// `player` is called with the state and gives the command.
template <class Player>
GameResult result_of(const game::Setup& setup, Player player) {
  constexpr game::Ticks longest_game = 3600 * game::ticks_per_second;
  game::Match match{setup};
  const game::State& state = match.current();
  GameResult result;
  for (double fresh_at = 0; !match.is_over() && match.tick() < longest_game;) {
    if (state.phase != game::Phase::Playing) fresh_at = result.lived;
    const game::Events events = match.step(player(state));
    result.lived = static_cast<double>(match.tick()) / game::ticks_per_second;
    if (happened(events, game::EventKind::ShipHit))
      result.shortest_life = std::min(result.shortest_life, result.lived - fresh_at);
    if (happened(events, game::EventKind::LevelCleared) && state.level == 1)
      result.first_level_took = result.lived;
  }
  result.level = state.level;
  result.score = state.score();
  return result;
}

/// The games of one kind of player over many seeds.
struct GameResults {
  std::vector<GameResult> all;

  template <class Figure>
  [[nodiscard]] double quantile(Figure GameResult::* figure, double share = 0.5) const {
    std::vector<Figure> values;
    values.reserve(all.size());
    for (const GameResult& result : all)
      values.push_back(result.*figure);
    std::ranges::sort(values);
    return static_cast<double>(
        values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))]);
  }

  template <class Condition>
  [[nodiscard]] double percent(Condition holds) const {
    return 100.0 * static_cast<double>(std::ranges::count_if(all, holds)) /
           static_cast<double>(all.size());
  }
};

inline GameResults human_results(game::Mode mode, game::ShipKind ship, std::uint64_t seeds,
                                 bot::Equipment equipment = {}) {
  GameResults results;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    bot::Human human{seed, equipment};
    results.all.push_back(
        result_of({mode, seed, ship}, [&](const game::State& state) { return human.play(state); }));
  }
  return results;
}

/// Two human bots in one world.
inline GameResults pair_results(game::Mode mode, std::uint64_t seeds) {
  GameResults results;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    bot::Human first{seed};
    bot::Human second{seed + seeds};
    results.all.push_back(result_of({.mode = mode, .seed = seed, .players = 2, .together = true},
                                    [&](const game::State& state) {
                                      return game::Commands{first.play({state, 0}),
                                                            second.play({state, 1})};
                                    }));
  }
  return results;
}

/// Goes to `x` and stays there. With no `x` it touches nothing.
inline GameResults camper_results(game::Mode mode, game::ShipKind ship,
                                  std::optional<game::Length> x, std::uint64_t seeds) {
  GameResults results;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    results.all.push_back(result_of({mode, seed, ship}, [x](const game::State& state) {
      return x ? game::Command{game::toward(*x - state.players[0].ship.x,
                                            state.players[0].ship.spec.speed),
                               !state.players[0].ship.trigger_held}
               : game::Command{};
    }));
  }
  return results;
}

} // namespace invaders::test
