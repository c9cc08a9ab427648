#include "invaders/bot/expert.hpp"

#include "invaders/bot/tactics.hpp"
#include "invaders/game/ship.hpp"

#include <cstdlib>

namespace invaders::bot {
namespace {

/// Thinking every tick makes the ship jitter, and plays no better.
constexpr game::Ticks thinking_interval = 4;

constexpr game::Ticks lapse_time = 40;
constexpr int lapse_one_in = 40;

bool lapses(game::Perspective view) {
  const auto period = static_cast<std::uint64_t>(view.state.tick / lapse_time);
  return game::Random{game::scramble(view.state.setup.seed + view.seat) + period}.one_in(
      lapse_one_in);
}

} // namespace

game::Command Expert::play(game::Perspective view) {
  const game::State& state = view.state;
  const game::Ship& ship = view.player.ship;
  bool fire = false;
  if (state.tick % thinking_interval == 0 && (attention_ == Attention::Perfect || !lapses(view))) {
    const PlayerLimits limits{.speed = ship.spec.speed, .margin = game::units(10)};
    goal_x_ = safest_x_near(view, best_x(view, limits), limits);
    const bool in_place = std::abs(goal_x_ - ship.x) <= 2 * ship.spec.speed;
    fire = game::can_fire(view) && (in_place || !is_sheltered(state, ship.x)) &&
           has_target_above(view, 0);
  }
  // Set off only for more than a step, so that the ship does not dither.
  const game::Length slack =
      ship.moving == game::Direction::None ? ship.spec.speed * 3 / 2 : ship.spec.speed / 2;
  return {game::toward(goal_x_ - ship.x, slack), fire};
}

} // namespace invaders::bot
