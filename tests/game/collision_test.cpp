#include "invaders/game/projectiles.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders::game;
using namespace invaders::test;

namespace {

/// From a crawl to ten worlds a tick.
Length random_speed(Random& random) {
  return units(1) + random.below(units(1) << random.between(1, 13));
}

Events fly_until_gone(State& state) {
  Events events;
  for (LoopLimit limit; limit(!state.players[0].shots.empty() || !state.bombs.empty());) {
    move_shots(state, state.players[0], 1, events);
    move_bombs(state, events);
  }
  return events;
}

} // namespace

TEST_CASE("a sweep finds each overlap that walking its path finds, and no other") {
  Random random{1};
  const auto coordinate = [&] { return random.between(-units(60), units(60)); };
  int hits = 0;
  for (int round = 0; round < 2000; ++round) {
    const Box start = Box::around({coordinate(), coordinate()}, Projectile::size);
    const Point travel{coordinate(), coordinate()};
    const Box target = Box::around({0, 0}, {units(30), units(20)});
    const Box padded = Box::around({0, 0}, {units(31), units(21)});
    bool touched = false;
    bool came_close = false;
    for (int part = 0; part <= 256; ++part) {
      const Box now = start.moved({travel.x * part / 256, travel.y * part / 256});
      touched = touched || now.overlaps(target);
      came_close = came_close || now.overlaps(padded);
    }
    const bool met = Sweep{start, travel}.meets(target).has_value();
    REQUIRE((met ? came_close : !touched));
    hits += met ? 1 : 0;
  }
  CHECK(hits > 100);
}

TEST_CASE("at any speed a shot kills the lowest alien above it, and only that") {
  Random random{2};
  for (int round = 0; round < 500; ++round) {
    State state = new_game({});
    state.bunkers.clear();
    const Formation& block = state.formations[0];
    const Point target = block.centre_of(*block.lowest_in(random.below(block_columns)));
    state.players[0].shots.add({{target.x + random.between(-units(26), units(26)), units(530)},
                                {0, -random_speed(random)}});
    const Events events = fly_until_gone(state);
    REQUIRE(events.size() == 1);
    REQUIRE(events[0].at == target);
    REQUIRE(block.aliens.size() == 54);
  }
}

TEST_CASE("at any speed a bunker stops fire from either side, and erodes where it is hit") {
  Random random{3};
  for (int round = 0; round < 500; ++round) {
    State state = new_game({});
    const Bunker& bunker = state.bunkers[random.below(state.bunkers.size())];
    const Length x = random.between(bunker.box().left, bunker.box().right);
    state.players[0].ship.x = x;
    if (random.one_in(2)) {
      state.players[0].shots.add({{x, units(535)}, {0, -random_speed(random)}});
    } else {
      state.bombs.add({{x, units(400)}, {0, random_speed(random)}});
    }
    const Events events = fly_until_gone(state);
    REQUIRE(events.size() == 1);
    REQUIRE(events[0].kind == EventKind::BunkerHit);
    REQUIRE(std::abs(events[0].at.x - x) <= units(5));
    REQUIRE_FALSE(bunker.impact({Box::around(events[0].at, {2, 2}), {}}));
    REQUIRE((bunker.health() < 100 && bunker.health() > 85));
  }
}

TEST_CASE("at any speed a bomb hits the ship below it") {
  Random random{4};
  for (int round = 0; round < 500; ++round) {
    State state = new_game({});
    state.players[0].ship.grace = 0;
    const Length aside = random.between(-units(40), units(40));
    state.bombs.add({{state.players[0].ship.x + aside, units(100)}, {0, random_speed(random)}});
    fly_until_gone(state);
    REQUIRE(state.players[0].lives == (std::abs(aside) < units(27) ? 2 : 3));
  }
}

TEST_CASE("shots dig a tunnel through a bunker") {
  State state = new_game({});
  state.players[0].ship.x = state.bunkers[1].box().centre().x + units(5);
  ticks_until(state, EventKind::AlienKilled, fire);
  CHECK(state.players[0].score > 0);
  CHECK(near(state.bunkers[1].health(), 80, 12));
}
