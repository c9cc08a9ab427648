#include "invaders/game/level.hpp"
#include "invaders/game/modes/classic.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <map>
#include <set>

using namespace invaders::game;
using namespace invaders::test;

TEST_CASE("classic opens with 55 aliens, four whole bunkers and three lives") {
  const State state = new_game({});
  std::map<Species, std::set<Length>> rows;
  for (const Alien& alien : state.formations[0].aliens)
    rows[alien.species].insert(alien.offset.y);
  CHECK(state.formations[0].aliens.size() == 55);
  CHECK(rows[Species::Squid] == std::set{0});
  CHECK(rows[Species::Crab] == std::set{units(62.5), units(125)});
  CHECK(rows[Species::Octopus] == std::set{units(187.5), units(250)});
  CHECK(state.players[0].lives == 3);
  CHECK(state.players[0].ship.x == units(400));
  REQUIRE(state.bunkers.size() == 4);
  for (const Bunker& bunker : state.bunkers)
    CHECK(bunker.health() == 100);
}

TEST_CASE("a kill scores 10, 20 or 30 times the level") {
  const auto [left, points] = GENERATE(std::pair{55, 10}, std::pair{33, 20}, std::pair{11, 30});
  State state = new_game({});
  state.level = GENERATE(1, 4);
  thin_to(state, left);
  shoot_first_alien(state);
  run(state, 1);
  CHECK(state.players[0].score == std::int64_t{points} * state.level);
}

TEST_CASE("the formation drops and turns where its living aliens meet the edge") {
  State state = new_game({});
  Formation& formation = state.formations[0];
  const int columns = GENERATE(11, 4);
  formation.aliens.remove_if([&](const Alien& alien) { return alien.column >= columns; });
  formation.measure();
  const Length top = formation.origin.y;
  for (LoopLimit limit; limit(formation.heading == Direction::Right);)
    ticks_until(state, EventKind::MarchBeat);
  CHECK(formation.bounds().right == field.right);
  CHECK(formation.origin.y == top + classic::drop);
}

TEST_CASE("the march is 1 + 2k times as fast with the share k destroyed") {
  const int left = GENERATE(55, 28, 1);
  State state = new_game({});
  thin_to(state, left);
  Ticks ticks = 0;
  for (int beat = 0; beat < 40; ++beat)
    ticks += ticks_until(state, EventKind::MarchBeat);
  const double speed = 40.0 * classic::stride / ticks;
  CHECK(near(speed / classic::Pace{}.speed.at(1), 1 + 2 * (55 - left) / 55.0, 0.02));
  CHECK(classic::Pace{}.speed.at(2) > classic::Pace{}.speed.at(1));
}

TEST_CASE("aliens fire every max(30, 120 - 15 level - 60k) ticks from the foot of a column") {
  const auto [level, left, interval] =
      GENERATE(std::tuple{1, 55, 105}, std::tuple{2, 11, 42}, std::tuple{7, 55, 30});
  State state = new_game({});
  state.level = level;
  state.bunkers.clear();
  thin_to(state, left);
  std::vector<Ticks> times;
  std::set<Length> columns;
  for (LoopLimit limit; limit(times.size() < 8);) {
    state.players[0].ship.x = static_cast<Length>(1 + times.size()) * units(90);
    run(state, 1);
    if (state.bombs.empty()) continue;
    times.push_back(state.tick);
    columns.insert(state.bombs[0].at.x - state.formations[0].origin.x);
    CHECK(state.bombs[0].box().bottom ==
          state.formations[0].bounds().bottom + classic::Pace{}.bomb_speed.at(level));
    state.bombs.clear();
  }
  CHECK(times[7] - times[0] == 7 * interval);
  CHECK(columns.size() > 2);
}

TEST_CASE("clearing the formation starts the next level with new bunkers") {
  State state = new_game({});
  state.bunkers[0].wipe(world);
  thin_to(state, 1);
  shoot_first_alien(state);
  CHECK(count(run(state, 1), EventKind::LevelCleared) == 1);
  run(state, rules_of(Setup{}).level_cleared_pause);
  CHECK(state.level == 2);
  CHECK(state.formations[0].aliens.size() == 55);
  CHECK(state.bunkers[0].health() == 100);
}

TEST_CASE("the game ends with the third life") {
  State state = new_game({});
  for (int lives = 2; lives >= 0; --lives) {
    REQUIRE(state.phase == Phase::Playing);
    bomb_ship(state);
    CHECK(count(run(state, ticks_per_second), EventKind::ShipHit) == 0);
    state.bombs.clear();
    bomb_ship(state);
    bomb_ship(state);
    const auto events = run(state, 1 + rules_of(Setup{}).ship_lost_pause);
    CHECK(state.players[0].lives == lives);
    CHECK(count(events, EventKind::GameOver) == (lives == 0 ? 1 : 0));
  }
  const auto final_hash = hash(state);
  run(state, 10, fire);
  CHECK(hash(state) == final_hash);
}

TEST_CASE("aliens trample the bunkers, and end the game when they land") {
  State state = new_game({});
  ticks_until(state, EventKind::ShipHit);
  CHECK(state.formations[0].bounds().bottom == invasion_line + classic::drop);
  CHECK(state.bunkers[1].health() == 0);
  run(state, rules_of(Setup{}).ship_lost_pause);
  CHECK(state.phase == Phase::Over);
}

TEST_CASE("the UFO comes from either side at random times, for 50 to 300 points") {
  std::set<int> points;
  std::set<Length> starts;
  std::set<Ticks> times;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    State state = new_game({.seed = seed});
    for (LoopLimit limit; limit(!state.ufo); state.bombs.clear())
      step(state, idle);
    times.insert(state.tick);
    starts.insert(state.ufo->x);
    points.insert(state.ufo->points);
    const int prize = state.ufo->points;
    shoot_at(state, state.ufo->box().centre());
    CHECK(count(run(state, 1), EventKind::UfoKilled) == 1);
    CHECK(state.players[0].score == prize);
  }
  CHECK(points == std::set{50, 100, 150, 200, 250, 300});
  CHECK(starts.size() == 2);
  CHECK(times.size() > 30);
}

TEST_CASE("the ship moves 5 a tick and stops at the wall") {
  State state = new_game({});
  run(state, 4, go_left);
  CHECK(state.players[0].ship.x == units(380));
  run(state, 90, go_left);
  CHECK(state.players[0].ship.box().left == 0);
}

TEST_CASE("held fire keeps several shots in the air, a reload apart") {
  State state = new_game({});
  thin_to(state, 1);
  CHECK(count(run(state, 2 * fighter.reload, fire), EventKind::ShotFired) == 2);
  CHECK(state.players[0].shots.size() == 2);
}

TEST_CASE("not even a landing ends a life in its first second") {
  State state = new_game({});
  state.formations[0].origin.y += units(175);
  CHECK(ticks_until(state, EventKind::ShipHit) == ticks_per_second + 1);
}
