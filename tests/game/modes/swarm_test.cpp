#include "invaders/game/modes/swarm.hpp"
#include "invaders/game/ship.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <set>
#include <utility>

using namespace invaders::game;
using namespace invaders::test;

namespace {

State immortal_swarm(std::uint64_t seed = 0) {
  State state = new_game({Mode::Swarm, seed});
  state.players[0].ship.time_left(Boost::Shield) = 1'000'000;
  return state;
}

} // namespace

TEST_CASE("swarm grids differ in rows, columns, start and speed") {
  std::array<std::set<Length>, 4> seen;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Formation grid = new_game({Mode::Swarm, seed}).formations[0];
    seen[0].insert(grid.extent.bottom);
    seen[1].insert(grid.extent.right);
    seen[2].insert(grid.origin.x);
    seen[3].insert(grid.speed);
  }
  for (const auto& values : seen)
    CHECK(values.size() >= 2);
}

TEST_CASE("swarm has one life, no bunkers, and 100 points a kill") {
  State state = new_game({Mode::Swarm});
  CHECK(state.bunkers.empty());
  shoot_first_alien(state);
  run(state, grace_period);
  CHECK(state.players[0].score == 100);
  bomb_ship(state);
  run(state, 1);
  const Point origin = state.formations[0].origin;
  CHECK(count(run(state, 120), EventKind::GameOver) == 1);
  CHECK_FALSE(state.formations[0].origin == origin);
}

TEST_CASE("any living drone may fire") {
  State state = immortal_swarm();
  std::set<Length> heights_in_grid;
  for (int tick = 0; tick < 3000; ++tick) {
    state.attack_wait = 100;
    step(state, idle);
    for (const Projectile& bomb : state.bombs)
      heights_in_grid.insert(bomb.at.y - state.formations[0].origin.y);
    state.bombs.clear();
  }
  CHECK(heights_in_grid.size() >= 2);
}

TEST_CASE("a grid that reaches the ship ends the game") {
  State state = new_game({Mode::Swarm});
  ticks_until(state, EventKind::ShipHit);
  CHECK(state.players[0].lives == 0);
  CHECK(std::ranges::any_of(state.formations, [&](const Formation& grid) {
    return grid.bounds().bottom > state.players[0].ship.box().top;
  }));
}

TEST_CASE("pressure rises, and even with nothing shot no pool fills") {
  State state = immortal_swarm(GENERATE(1U, 2U));
  std::vector<int> arrivals_by_minute(8);
  int most_grids = 0;
  for (int colour_index = 0; state.tick < 8 * 3600 - 1; step(state, idle)) {
    const Formation& newest = state.formations[state.formations.size() - 1];
    if (std::exchange(colour_index, newest.colour_index) < newest.colour_index)
      arrivals_by_minute[static_cast<std::size_t>(state.tick / 3600)] += newest.full_strength;
    most_grids = std::max(most_grids, state.formations.count());
    if (state.formations.full() || state.bombs.full()) FAIL("full at tick " << state.tick);
  }
  CHECK(most_grids >= 5);
  CHECK(arrivals_by_minute[6] > 4 * arrivals_by_minute[0]);
}

TEST_CASE("a full pool drops the newcomer") {
  invaders::Pool<int, 2> pool;
  for (const int item : {1, 2, 3})
    CHECK(pool.add(item) == (item < 3));
  CHECK(std::vector(pool.begin(), pool.end()) == std::vector{1, 2});
}

TEST_CASE("every score has a rank") {
  CHECK(swarm::rank_for(0) == "RECRUIT");
  CHECK(swarm::rank_for(1000) == "RECRUIT");
  CHECK(swarm::rank_for(1001) == "CADET");
  CHECK(swarm::rank_for(75'000) == "LEGEND");
}
