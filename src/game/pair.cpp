#include "invaders/game/pair.hpp"

#include "invaders/game/ship.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace invaders::game {

PairTuning pair_tuning(const State& state) {
  const auto is_in = [](const Player& player) { return player.lives > 0 && !player.away; };
  return state.setup.together && std::ranges::all_of(state.players, is_in)
             ? rules_of(state).pair.value()
             : PairTuning{};
}

const Ship& choose_target(State& state) {
  const bool both_fly =
      state.setup.together && std::ranges::all_of(state.players, &Player::is_flying);
  return both_fly ? state.players[state.random.below(seat_count)].ship : nearest_ship(state, 0);
}

const Ship& nearest_ship(const State& state, Length x) {
  const auto remoteness = [x](const Player& player) {
    return std::pair{!player.is_flying(), std::abs(player.ship.x - x)};
  };
  return std::ranges::min_element(state.players, {}, remoteness)->ship;
}

void update_presence(State& state, Commands commands) {
  if (!state.setup.together) return;
  for (Seat seat = 0; seat < seat_count; ++seat) {
    Player& player = state.players[seat];
    const bool was_flying = player.is_flying();
    player.away = commands.by_seat[seat].away;
    if (player.burning > 0 && count_down(player.burning)) player.ship = new_ship(state.setup, seat);
    if (player.is_flying() && !was_flying) player.ship.grace = return_grace;
    if (player.away) {
      player.ship.moving = Direction::None;
      player.ship.boosts = {};
    }
  }
}

void bring_back_players(State& state) {
  for (Seat seat = 0; seat < state.players.size(); ++seat) {
    Player& player = state.players[seat];
    if (player.lives > 0) continue;
    player.lives = 1;
    player.ship = new_ship(state.setup, seat);
    player.ship.grace = return_grace;
    player.burning = 0;
  }
}

bool has_someone_to_play(const State& state, Commands commands) {
  for (Seat seat = 0; seat < state.players.size(); ++seat) {
    const bool has_part = state.players[seat].lives > 0 || state.phase != Phase::Playing;
    if (has_part && !commands.by_seat[seat].away) return true;
  }
  return false;
}

} // namespace invaders::game
