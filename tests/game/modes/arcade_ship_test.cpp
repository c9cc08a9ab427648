#include "invaders/game/ship.hpp"
#include "support/arcade.hpp"
#include "support/catch.hpp"

#include <bit>
#include <set>

using namespace invaders::game;
using namespace invaders::test;

namespace {

void waste_shots(State& state, int shots) {
  for (; shots > 0; --shots) {
    shoot_at(state, {units(5), field.top});
    step(state, idle);
  }
}

Ticks until_saucer(State& state) {
  return run_until(state, [&] { return state.ufo.has_value(); });
}

} // namespace

TEST_CASE("arcade: the ship starts at the left and crosses in 169 ticks") {
  State state = quiet_arcade();
  const Length start = state.players[0].ship.x;
  run(state, 5, go_left);
  CHECK(state.players[0].ship.x == start);
  CHECK(run_until(
            state, [&] { return state.players[0].ship.x == state.players[0].ship.spec.most_x; },
            go_right) == 169);
}

TEST_CASE("arcade: one shot at a time, 44 ticks to the top, 16 more to burst, and a fresh press") {
  State state = quiet_arcade(1, 1);
  run(state, 1, fire);
  CHECK(1 + run_until(state, [&] { return state.players[0].shots.empty(); }) == 44);
  CHECK(run_until(state, [&] { return can_fire(state); }) == 16);
  CHECK(count(run(state, 200, fire), EventKind::ShotFired) == 1);
}

TEST_CASE("arcade: death lasts 60 ticks, the next ship comes after 128, and bombs 48 later") {
  State state = new_game({Mode::Arcade});
  run(state, grace_period);
  destroy_ship_now(state);
  const int next_place = own<Machine>(state).next_place;
  CHECK(run_until(state, [&] { return state.phase == Phase::Launching; }) == 60);
  CHECK(run_until(state, [&] { return state.phase == Phase::Playing; }) == 128);
  CHECK(own<Machine>(state).next_place == next_place);
  CHECK(near(run_until(state, [&] { return !state.bombs.empty(); }), 48.5, 0.5));
  CHECK(state.players[0].lives == 2);
}

TEST_CASE("arcade: one extra ship at 1500, once, and the score does not wrap") {
  State state = quiet_arcade(1, 2);
  state.players[0].score = 1470;
  shoot_first_alien(state);
  CHECK(count(run(state, 1), EventKind::ExtraShip) == 1);
  state.players[0].score = 9990;
  shoot_first_alien(state);
  CHECK(count(run(state, 200), EventKind::ExtraShip) == 0);
  CHECK(std::tuple{state.level, state.players[0].lives, state.players[0].score} ==
        std::tuple{2, 4, 10'020});
}

TEST_CASE("arcade: shields take ragged damage, which outlasts a life but not a wave") {
  State state = quiet_arcade(1, 1);
  const Bunker whole = state.bunkers[1];
  state.players[0].shots.add({whole.box().centre() + Point{0, units(40)}, {0, -units(40)}});
  run(state, grace_period);
  std::set<int> widths;
  for (std::size_t row = 0; row < Bunker::rows; ++row)
    widths.insert(
        std::popcount(static_cast<unsigned>(whole.chips()[row] ^ state.bunkers[1].chips()[row])));
  CHECK(widths.size() >= 3);
  destroy_ship_now(state);
  run(state, 188);
  CHECK(state.bunkers[1].health() < 95);
  shoot_first_alien(state);
  run(state, 70);
  CHECK(state.bunkers[1].health() == 100);
}

TEST_CASE("arcade: the saucer is due every 1536 ticks once the rack is below 120, and crosses in "
          "92 steps") {
  State first_wave = quiet_arcade();
  CHECK(near(until_saucer(first_wave), 8 * 55 + 1536 + 1, 1));
  State state = quiet_arcade(2);
  CHECK(near(until_saucer(state), 1537, 1));
  const Ticks crossing = run_until(state, [&] { return !state.ufo; });
  CHECK(crossing == 92 * 3);
  CHECK(crossing + until_saucer(state) == 1536);
}

TEST_CASE("arcade: the saucer needs eight aliens and no squiggly bomb") {
  const int aliens = GENERATE(7, 8);
  const bool squiggly = GENERATE(false, true);
  State state = quiet_arcade(2, aliens);
  own<Machine>(state).saucer_due = true;
  if (squiggly) {
    state.bombs.add({{units(5), units(100)}, {}, BombKind::Squiggly});
    own<Machine>(state).bombs[2].steps = 1;
  }
  run(state, 3);
  CHECK(state.ufo.has_value() == (aliens == 8 && !squiggly));
}

TEST_CASE("arcade: the saucer pays by the table, 300 for the 23rd shot and every 15th after") {
  const std::array table{100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100};
  for (int shot = 1; shot <= 53; ++shot) {
    State state = quiet_arcade(2);
    waste_shots(state, shot - 1);
    own<Machine>(state).saucer_due = true;
    until_saucer(state);
    CHECK((state.ufo->velocity > 0) == (shot % 2 == 0));
    shoot_at(state, state.ufo->box().centre());
    run(state, 1);
    CHECK(state.players[0].score == table[static_cast<std::size_t>(shot % 15)]);
    CHECK((state.players[0].score == 300) == (shot == 8 || shot == 23 || shot == 38 || shot == 53));
  }
}

TEST_CASE("arcade: a new wave resets the count of shots and the saucer's clock") {
  State state = quiet_arcade(2, 1);
  waste_shots(state, 5);
  shoot_first_alien(state);
  run_until(state, [&] { return state.level == 3; });
  CHECK(std::pair{own<Machine>(state).shots_finished, own<Machine>(state).saucer_clock} ==
        std::pair{0, 0});
}
