#include "support/arcade.hpp"
#include "support/catch.hpp"

using namespace invaders::game;
using namespace invaders::test;

namespace {

Ticks until_turn(State& state) {
  const Direction heading = state.formations[0].heading;
  return run_until(state, [&] { return state.formations[0].heading != heading; });
}

int drops_to_land(State& state) {
  const int start_y = own<Machine>(state).rack_y;
  ticks_until(state, EventKind::ShipHit);
  return (start_y - own<Machine>(state).rack_y) / 8;
}

} // namespace

TEST_CASE("arcade: one alien moves each tick, by two pixels, left to right from the bottom row") {
  State state = quiet_arcade();
  const Formation& rack = state.formations[0];
  for (std::size_t tick = 0; tick < 110; ++tick) {
    const Formation before = rack;
    step(state, idle);
    for (std::size_t index = 0; index < 55; ++index) {
      const Point moved =
          rack.centre_of(rack.aliens[index]) - before.centre_of(before.aliens[index]);
      if (moved != Point{index == tick % 55 ? units(7.5) : 0, 0})
        FAIL("alien " << index << " at tick " << tick);
    }
  }
  CHECK(rack.box_of(rack.aliens[0]).left == rack.bounds().left);
  CHECK(rack.box_of(rack.aliens[0]).bottom == rack.bounds().bottom);
}

TEST_CASE("arcade: the rack takes 8 passes to the wall and 17 to cross, dropping at each turn") {
  State state = quiet_arcade();
  CHECK(until_turn(state) == 8 * 55 + 1);
  CHECK(own<Machine>(state).rack_y == 112);
  CHECK(until_turn(state) == 17 * 55);
  CHECK(until_turn(state) == 17 * 55);
}

TEST_CASE("arcade: the last alien moves 2 to the left and 3 to the right") {
  State state = quiet_arcade(1, 1);
  until_turn(state);
  until_turn(state);
  const Ticks rightward = until_turn(state);
  const Ticks leftward = until_turn(state);
  CHECK(rightward == 66);
  CHECK(leftward == 99);
}

TEST_CASE("arcade: waves start at 120, 96, 80, 72, 72, 72, 64, 64, 64, and the tenth at 96") {
  int wave = 1;
  for (const int height : {120, 96, 80, 72, 72, 72, 64, 64, 64, 96, 80}) {
    State state = quiet_arcade(wave++);
    CHECK(state.formations[0].bounds().bottom <= state.bunkers[0].box().top);
    CHECK(drops_to_land(state) == (height - 32) / 8);
    CHECK(state.players[0].lives == 0);
  }
}

TEST_CASE("arcade: each row that is gone gives two more drops") {
  const int rows = GENERATE(4, 2, 1);
  State state = quiet_arcade(1, 11 * rows);
  CHECK(drops_to_land(state) == 11 + 2 * (5 - rows));
}

TEST_CASE("arcade: a kill halts the march and blocks the gun for 16 ticks, but not the ship") {
  State state = quiet_arcade();
  shoot_first_alien(state);
  run(state, 1);
  CHECK(state.players[0].score == 10);
  const int next_place = own<Machine>(state).next_place;
  CHECK(count(run(state, 15, go_right), EventKind::ShotFired) == 0);
  State pressed_early = state;
  CHECK(count(run(pressed_early, 1, fire), EventKind::ShotFired) == 0);
  run(state, 1);
  CHECK(own<Machine>(state).next_place == next_place);
  CHECK(arcade::machine_x(state.players[0].ship.x) == 24 + 15);
  CHECK(count(run(state, 1, fire), EventKind::ShotFired) == 1);
  CHECK(own<Machine>(state).next_place == next_place + 1);
}

TEST_CASE("arcade: points do not grow with the wave") {
  const auto [left, points] = GENERATE(std::pair{55, 10}, std::pair{33, 20}, std::pair{11, 30});
  State state = quiet_arcade(3, left);
  shoot_first_alien(state);
  run(state, 1);
  CHECK(state.players[0].score == points);
}

TEST_CASE("arcade: the march's tempo follows the machine's table") {
  const std::vector<std::pair<int, Ticks>> table{
      {55, 52}, {50, 52}, {49, 46}, {43, 46}, {42, 39}, {36, 39}, {35, 34}, {28, 34}, {27, 28},
      {22, 28}, {21, 24}, {17, 24}, {16, 21}, {13, 21}, {12, 19}, {10, 19}, {9, 16},  {8, 16},
      {7, 14},  {6, 13},  {5, 12},  {4, 11},  {3, 9},   {2, 7},   {1, 5}};
  for (const auto& [aliens, ticks] : table) {
    State state = quiet_arcade(1, aliens);
    ticks_until(state, EventKind::MarchBeat);
    CHECK(ticks_until(state, EventKind::MarchBeat) == ticks);
  }
}
