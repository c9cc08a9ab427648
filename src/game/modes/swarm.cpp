#include "invaders/game/modes/swarm.hpp"

#include "invaders/game/level.hpp"
#include "invaders/game/pair.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

#include <algorithm>
#include <utility>

namespace invaders::game::swarm {
namespace {

constexpr Length stride = units(10);
constexpr Length drop = units(37.5);
constexpr Length bomb_speed = units(3.5);

int pressure(const State& state) {
  return std::min(1 + state.tick / pressure_interval, highest_pressure);
}

Ticks reload_time(State& state) {
  return state.random.between(190, 330) - 6 * pressure(state);
}

Formation make_grid(State& state) {
  const int columns = state.random.between(3, 6 + pressure(state) / 4);
  const int rows = state.random.between(2, 3 + pressure(state) / 8);
  Formation grid;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      grid.add({{column * pitch.width, row * pitch.height},
                Species::Drone,
                static_cast<std::uint8_t>(column)});
  }
  grid.heading = state.random.one_in(2) ? Direction::Left : Direction::Right;
  grid.speed = state.random.between(units(0.9), units(1.9)) + units(0.2) * pressure(state);
  grid.reload = reload_time(state);
  grid.colour_index =
      state.formations.empty() ? 0 : state.formations[state.formations.size() - 1].colour_index + 1;

  // On whole columns at 80x24, and clear of the other grids if a few tries can manage it.
  const auto in_the_way = [&](const Formation& other) {
    return other.bounds().overlaps(grid.bounds());
  };
  for (int tries = 0; tries < 4; ++tries) {
    const int places = (field.right - columns * pitch.width) / stride;
    grid.origin = {units(15) + stride * state.random.between(0, places), units(50)};
    if (std::ranges::none_of(state.formations, in_the_way)) break;
  }
  return grid;
}

void send_grid(State& state) {
  state.formations.add(make_grid(state));
  state.attack_wait = hastened(state.random.between(360, 560) * 12 / (11 + 2 * pressure(state)),
                               pair_tuning(state).arrivals);
}

void march(State& state) {
  state.formations.remove_if([](Formation& grid) {
    grid.march(stride, drop);
    return grid.bounds().bottom >= field.bottom;
  });
}

void play(State& state, Commands commands, Events& events) {
  // There is nothing to clear, so the level just counts the minutes.
  const int minute = 1 + state.tick / (60 * ticks_per_second);
  if (std::exchange(state.level, minute) != minute) bring_back_players(state);
  command_ships(state, commands, events);
  for (Player& player : state.players)
    move_shots(state, player, 1, events);
  march(state);
  bool landed = false;
  for (Formation& grid : state.formations) {
    landed = landed || grid.bounds().bottom > invasion_line;
    if (!count_down(grid.reload)) continue;
    const Alien& gunner = grid.aliens[state.random.below(grid.aliens.size())];
    drop_bomb(state, grid.box_of(gunner), {0, bomb_speed});
    grid.reload = reload_time(state);
  }
  if (count_down(state.attack_wait) || state.formations.empty()) send_grid(state);
  move_bombs(state, events);
  strike_ships(state, {landed, landed}, events);
}

constexpr std::array revisions{Rules{.lives = 1,
                                     .ship_lost_pause = 2 * ticks_per_second,
                                     .pair = PairTuning{.arrivals = 200},
                                     .begin_level = send_grid,
                                     .play = play,
                                     .while_ship_burns = march}};

constexpr std::array help{HelpLine{"Grids of drones keep coming, ever faster."},
                          HelpLine{"One life, no bunkers, no way to win."}, HelpLine{""},
                          HelpLine{"100 points", "Drone"},
                          HelpLine{"from recruit to legend", "Rank"}};

} // namespace

constexpr ModeInfo info{.name = "swarm",
                        .revisions = revisions,
                        .help = help,
                        .style = {.stars = Starfield::Drifting,
                                  .ship_leans = true,
                                  .ship_fades = true,
                                  .column_pitch = pitch.width},
                        .has_music = true,
                        .rank_for = rank_for};

std::string_view rank_for(std::int64_t score) {
  struct Rank {
    std::int64_t up_to;
    std::string_view name;
  };
  for (const Rank rank : {Rank{1000, "RECRUIT"},
                          {3000, "CADET"},
                          {10'000, "PILOT"},
                          {20'000, "ACE"},
                          {50'000, "COMMANDER"}}) {
    if (score <= rank.up_to) return rank.name;
  }
  return "LEGEND";
}

} // namespace invaders::game::swarm
