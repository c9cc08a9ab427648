#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "invaders/game/ship.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <cmath>
#include <set>

using namespace invaders::game;
using namespace invaders::game::remix;
using namespace invaders::test;

namespace {

/// As it was first released. campaign_test.cpp has what came later.
Setup first_revision(std::uint64_t seed = 0) {
  return {.mode = Mode::Remix, .seed = seed, .revision = 1};
}

void catch_power_up(State& state, Boost boost) {
  own<RemixObjects>(state).power_ups.add(
      {state.players[0].ship.box().centre() - Point{0, units(30)}, boost});
  REQUIRE(count(run(state, 1), EventKind::PowerUpCaught) == 1);
}

} // namespace

TEST_CASE("remix has six formations in turn, and a mothership every fifth level") {
  std::set<std::uint64_t> shapes;
  for (int level = 1; level <= 15; ++level) {
    const State state = at_level(first_revision(), level);
    REQUIRE(own<RemixObjects>(state).boss.has_value() == (level % 5 == 0));
    REQUIRE(state.formations.empty() == (level % 5 == 0));
    for (const Formation& formation : state.formations) {
      std::uint64_t shape = 0;
      for (const Alien& alien : formation.aliens)
        shape = scramble(shape + static_cast<std::uint64_t>(alien.offset.x * 3 + alien.offset.y));
      shapes.insert(shape);
    }
  }
  CHECK(shapes.size() == 6);
}

TEST_CASE("the circle turns about its middle") {
  Formation circle = at_level(first_revision(), 3).formations[0];
  std::set<std::pair<bool, bool>> quarters;
  for (int beat = 0; beat < 168; ++beat) {
    animate(circle, Pattern::Circle, beat);
    const Point at = circle.aliens[0].offset;
    REQUIRE(near(std::hypot(1.0 * at.x / units(180), 1.0 * at.y / units(137.5)), 1, 0.01));
    quarters.insert({at.x > 0, at.y > 0});
  }
  CHECK(quarters.size() == 4);
}

TEST_CASE("an alien breaks off, dives, and takes a ship that does not move") {
  State state = new_game(first_revision(GENERATE(1U, 2U, 3U)));
  ticks_until(state, EventKind::Dive);
  CHECK(state.formations[0].aliens.size() == 54);
  CHECK(own<RemixObjects>(state).divers.size() == 1);
  CHECK(ticks_until(state, EventKind::ShipHit) < 450);
}

TEST_CASE("a diver pays double, and the level waits for it") {
  State state = new_game(first_revision());
  state.formations.clear();
  own<RemixObjects>(state).divers.add({{units(100), units(100)}, {0, units(2)}, Species::Squid});
  CHECK(count(run(state, 5), EventKind::LevelCleared) == 0);
  shoot_at(state, own<RemixObjects>(state).divers[0].at);
  CHECK(count(run(state, 1), EventKind::LevelCleared) == 1);
  CHECK(state.players[0].score == 60);
}

TEST_CASE("power-ups of each kind fall from kills, and do nothing unless caught") {
  std::set<Boost> kinds;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    State state = new_game(first_revision(seed));
    shoot_first_alien(state);
    run(state, 1);
    if (own<RemixObjects>(state).power_ups.empty()) continue;
    kinds.insert(own<RemixObjects>(state).power_ups[0].boost);
    run(state, 120);
    CHECK(own<RemixObjects>(state).power_ups.empty());
    CHECK(state.players[0].ship.boosts == decltype(state.players[0].ship.boosts){});
  }
  CHECK(kinds.size() == 3);
}

TEST_CASE("spread adds a shot to each side until it runs out") {
  State state = new_game(first_revision());
  catch_power_up(state, Boost::Spread);
  run(state, 1, fire);
  REQUIRE(state.players[0].shots.size() == 3);
  CHECK((state.players[0].shots[1].velocity.x < 0 && state.players[0].shots[2].velocity.x > 0));
  CHECK(state.players[0].ship.time_left(Boost::Spread) == duration_of(Boost::Spread) - 1);
}

TEST_CASE("a shield stops bombs but not an invasion") {
  State state = new_game(first_revision());
  run(state, grace_period);
  catch_power_up(state, Boost::Shield);
  bomb_ship(state);
  CHECK(count(run(state, 1), EventKind::Deflected) == 1);
  state.formations[0].origin.y += units(175);
  run(state, 1);
  CHECK(state.players[0].lives == 0);
}

TEST_CASE("slow motion halves the enemy's speed, not the ship's") {
  State state = new_game(first_revision());
  catch_power_up(state, Boost::Slow);
  state.bombs.add({{units(20), units(100)}, {0, units(4)}});
  run(state, 10, go_right);
  CHECK(state.bombs[0].at.y == units(120));
  CHECK(state.players[0].ship.x == units(450));
}

TEST_CASE("the mothership throws fans of bombs and takes one hit for each point of health") {
  State state = at_level(first_revision(), 5);
  for (LoopLimit limit; limit(state.bombs.empty());)
    run(state, 1);
  CHECK(state.bombs.size() == 3);
  for (int health = own<RemixObjects>(state).boss->full_health; health > 0; --health) {
    REQUIRE(own<RemixObjects>(state).boss->health == health);
    shoot_at(state, own<RemixObjects>(state).boss->at);
    run(state, 1);
  }
  CHECK(state.players[0].score == 1500);
  CHECK(state.phase == Phase::LevelCleared);
}

TEST_CASE("each ship is beaten by each other at something") {
  const int revision = GENERATE(1, 2);
  const auto merits = [&](ShipKind kind) {
    const ShipSpec spec = ship_spec_of({.mode = Mode::Remix, .ship = kind, .revision = revision});
    return std::array{spec.speed, spec.shot_speed, -spec.size.width,
                      (spec.gun_gap > 0 ? 2000 : 1000) / spec.reload};
  };
  for (const ShipKind one : all_ships) {
    for (const ShipKind other : all_ships)
      CHECK(std::ranges::equal(merits(one), merits(other), std::greater_equal{}) == (one == other));
  }
}

TEST_CASE("the chosen ship flies in swarm and remix only") {
  for (const Mode mode : all_modes) {
    State state = new_game({mode, 0, ShipKind::Gunship});
    run(state, 1, fire);
    CHECK(state.players[0].shots.size() == (mode == Mode::Swarm || mode == Mode::Remix ? 2 : 1));
  }
}
