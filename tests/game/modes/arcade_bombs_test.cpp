#include "support/arcade.hpp"
#include "support/catch.hpp"

using namespace invaders::game;
using namespace invaders::test;

namespace {

struct Start {
  Ticks tick;
  BombKind kind;
  int column;
  int fewest_steps_of_others;
};

/// The bombs that start in a game whose rack stands still and whose ship cannot be hit.
std::vector<Start> starts_in(State state, Ticks ticks, BombKind only) {
  state.players[0].ship.time_left(Boost::Shield) = ticks;
  own<Machine>(state).freeze = ticks;
  state.bunkers.clear();
  std::vector<Start> starts;
  for (LoopLimit limit; limit(state.tick < ticks);) {
    const auto before = own<Machine>(state).bombs;
    step(state, idle);
    for (const Projectile& bomb : state.bombs) {
      if (bomb.kind != only || before[static_cast<std::size_t>(bomb.kind)].steps > 0) continue;
      int fewest = 1000;
      for (const Machine::BombSlot& slot : before)
        fewest = std::min(fewest, slot.steps > 0 ? slot.steps : 1000);
      starts.push_back({state.tick, bomb.kind,
                        (bomb.at.x - state.formations[0].origin.x) / block_pitch.width + 1,
                        fewest});
    }
  }
  return starts;
}

std::vector<int> columns_of(const State& state, BombKind kind, std::size_t count) {
  std::vector<int> columns;
  for (const Start& start : starts_in(state, 6000, kind))
    columns.push_back(start.column);
  columns.resize(std::min(count, columns.size()));
  return columns;
}

State busy_arcade() {
  State state = new_game({Mode::Arcade});
  state.players[0].score = 5000;
  return state;
}

} // namespace

TEST_CASE("arcade: plungers and squigglies follow their column tables") {
  CHECK(columns_of(busy_arcade(), BombKind::Plunger, 18) ==
        std::vector{1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 1, 7});
  CHECK(columns_of(busy_arcade(), BombKind::Squiggly, 17) ==
        std::vector{11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10, 11, 1});
}

TEST_CASE("arcade: an empty column wastes the turn") {
  State state = busy_arcade();
  state.formations[0].aliens.remove_if([](const Alien& alien) { return alien.column == 0; });
  CHECK(columns_of(state, BombKind::Plunger, 4) == std::vector{7, 4, 11, 6});
}

TEST_CASE("arcade: rolling bombs fall from the column over the ship, and skip a try after each") {
  State state = busy_arcade();
  const int column = GENERATE(1, 5, 11);
  state.players[0].ship.x =
      state.formations[0].origin.x + (column - 1) * block_pitch.width + units(2);
  CHECK(columns_of(state, BombKind::Rolling, 3) == std::vector{column, column, column});

  // Alone in the air: 4 steps of burst, a try skipped, and a try.
  own<Machine>(state).bombs[1].steps = own<Machine>(state).bombs[2].steps = 100;
  own<Machine>(state).bombs[1].burst_steps = own<Machine>(state).bombs[2].burst_steps = 1'000'000;
  state.players[0].ship.time_left(Boost::Shield) = 1000;
  run_until(state, [&] { return !state.bombs.empty(); });
  run_until(state, [&] { return state.bombs.empty(); });
  CHECK(run_until(state, [&] { return !state.bombs.empty(); }) == 3 * (4 + 2));
}

TEST_CASE("arcade: no plunger from the last alien, and no squiggly while the saucer is out") {
  State last = busy_arcade();
  thin_to(last, 1);
  CHECK(starts_in(last, 2000, BombKind::Plunger).empty());
  CHECK_FALSE(starts_in(last, 2000, BombKind::Squiggly).empty());
  State visited = busy_arcade();
  visited.ufo = Ufo{units(400)};
  CHECK(starts_in(visited, 2000, BombKind::Squiggly).empty());
}

TEST_CASE("arcade: a bomb starts only when each other has made more steps than the score allows") {
  const std::vector<std::pair<int, int>> table{{0, 48},    {299, 48},  {300, 16},
                                               {1099, 16}, {1100, 11}, {2099, 11},
                                               {2100, 8},  {3099, 8},  {3100, 7}};
  for (const auto& [score, steps] : table) {
    State state = new_game({Mode::Arcade});
    state.players[0].score = score;
    int fewest = 1000;
    for (const Start& start : starts_in(state, 1500, BombKind::Squiggly))
      fewest = std::min(fewest, start.fewest_steps_of_others);
    CHECK(fewest == (steps == 48 ? 1000 : steps + 1));
  }
}

TEST_CASE("arcade: a bomb steps every third tick by 4 pixels, or 5 with eight aliens or fewer") {
  const int aliens = GENERATE(9, 8);
  State state = quiet_arcade(1, aliens);
  state.bombs.add({{units(5), units(100)}, {}, BombKind::Rolling});
  run(state, 2);
  CHECK(state.bombs[0].at.y == units(100));
  run(state, 1);
  CHECK(state.bombs[0].at.y == units(100) + arcade::flight_step * (aliens == 8 ? 5 : 4) / 4);
}

TEST_CASE("a shot and a bomb cancel in arcade alone, for no points, whichever moves first") {
  for (int height = 100; height < 140; ++height) {
    for (const Mode mode : {Mode::Arcade, Mode::Classic}) {
      State state = new_game({mode});
      state.bombs.add({{units(5), height * one_unit}, {0, units(4)}});
      state.players[0].shots.add({{units(5), units(300)}, {0, -arcade::flight_step}});
      REQUIRE(count(run(state, 20), EventKind::Deflected) == (mode == Mode::Arcade ? 1 : 0));
      REQUIRE(state.bombs.empty() == (mode == Mode::Arcade));
      REQUIRE(state.players[0].shots.empty() == (mode == Mode::Arcade));
      REQUIRE(state.players[0].score == 0);
    }
  }
}
