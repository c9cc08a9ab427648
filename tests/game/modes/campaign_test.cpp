#include "invaders/bot/tactics.hpp"
#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "invaders/input/controls.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <map>
#include <set>

// Remix's second revision.
using namespace invaders::game;
using namespace invaders::game::remix;
using namespace invaders::test;

namespace {

/// A level in which nothing moves or fires by itself for a while.
State quiet_level(int level) {
  State state = at_level({Mode::Remix}, level);
  for (Formation& formation : state.formations)
    formation.reload = 100'000;
  state.attack_wait = 100'000;
  state.bunkers.clear();
  return state;
}

const Alien& first_of(const State& state, Species species) {
  const Alien* found = std::ranges::find(state.formations[0].aliens, species, &Alien::species);
  REQUIRE(found != state.formations[0].aliens.end());
  return *found;
}

std::vector<Event> shoot(State& state, const Alien& alien) {
  shoot_at(state, state.formations[0].centre_of(alien));
  return run(state, 1);
}

void finish_level(State& state) {
  for (LoopLimit limit; limit(state.phase == Phase::Playing);) {
    const auto& objects = own<RemixObjects>(state);
    Point target = objects.boss.value_or(Boss{}).at;
    if (!state.formations.empty())
      target = state.formations[0].centre_of(state.formations[0].aliens[0]);
    if (!objects.divers.empty()) target = objects.divers[0].at;
    state.players[0].shots.add({.at = target, .velocity = {0, -units(1)}, .pierces = true});
    run(state, 1);
  }
}

} // namespace

TEST_CASE("the campaign has sixteen different waves, and each world a new enemy and a boss") {
  std::set<std::string_view> waves;
  std::set<const BossSpec*> bosses;
  std::map<Species, int> first_world;
  for (int level = 1; level <= 20; ++level) {
    const State state = at_level({Mode::Remix}, level);
    REQUIRE(own<RemixObjects>(state).boss.has_value() == (level % 5 == 0));
    bosses.insert(world_of(state).boss);
    if (level % 5 == 0) continue;
    waves.insert(world_of(state).waves[static_cast<std::size_t>(level - 1) % 5].letters);
    for (const Alien& alien : state.formations[0].aliens)
      first_world.emplace(alien.species, theme_of(state));
  }
  CHECK(std::pair{waves.size(), bosses.size()} == std::pair{std::size_t{16}, std::size_t{4}});
  CHECK(std::array{first_world.at(Species::Beetle), first_world.at(Species::Jelly),
                   first_world.at(Species::Warden),
                   first_world.at(Species::Sniper)} == std::array{0, 1, 2, 3});
}

TEST_CASE("a wave flies in to its places, drops no bomb meanwhile, and can be shot on its way") {
  State state = new_game({Mode::Remix});
  run(state, 30);
  CHECK(state.formations.empty());
  shoot_at(state, own<RemixObjects>(state).arrivals[0].at);
  CHECK(count(run(state, 1), EventKind::AlienKilled) == 1);
  for (LoopLimit limit; limit(is_arriving(own<RemixObjects>(state))); run(state, 1))
    REQUIRE(state.bombs.empty());
  CHECK(state.formations[0].aliens.count() ==
        make_formation(world_of(state).waves[0]).aliens.count() - 1);
}

TEST_CASE("a beetle takes two hits") {
  State state = quiet_level(2);
  CHECK(count(shoot(state, first_of(state, Species::Beetle)), EventKind::AlienKilled) == 0);
  CHECK(count(shoot(state, first_of(state, Species::BareBeetle)), EventKind::AlienKilled) == 1);
}

TEST_CASE("a jelly leaves two spores, which fly apart and do not come round again") {
  State state = quiet_level(6);
  shoot(state, first_of(state, Species::Jelly));
  const auto& divers = own<RemixObjects>(state).divers;
  REQUIRE(divers.size() == 2);
  CHECK((divers[0].velocity.x < 0 && divers[1].velocity.x > 0));
  state.players[0].ship.grace = 1000;
  run(state, 150);
  CHECK(divers.empty());
}

TEST_CASE("a warden shields those beside and above it until it is shot, and never those below") {
  State state = quiet_level(11);
  const auto shielded = [&] {
    return std::ranges::count(state.formations[0].aliens, true, &Alien::shielded);
  };
  REQUIRE(shielded() == 6);
  const Alien& safe = *std::ranges::find(state.formations[0].aliens, true, &Alien::shielded);
  CHECK(count(shoot(state, safe), EventKind::AlienKilled) == 0);
  CHECK_FALSE(state.formations[0].lowest_in(first_of(state, Species::Warden).column)->shielded);
  shoot(state, first_of(state, Species::Warden));
  CHECK(shielded() == 3);
}

TEST_CASE("a sniper marks the ship's place, and hits only a ship that stays there") {
  State state = quiet_level(16);
  ticks_until(state, EventKind::Warning);
  REQUIRE(warnings_of(state).size() == 1);
  CHECK(warnings_of(state)[0].x == state.players[0].ship.x);
  State moved = state;
  run(moved, 20);
  CHECK(count(run(moved, 20, go_left), EventKind::ShipHit) +
            count(run(moved, 50), EventKind::ShipHit) ==
        0);
  CHECK(count(run(state, 90), EventKind::ShipHit) == 1);
}

TEST_CASE("in every phase of every boss, a ship is hit only where and after it has been warned") {
  const int level = GENERATE(5, 10, 15, 20, 40);
  Random random{1};
  int hits = 0;
  for (int round = 0; round < 60; ++round) {
    State state = quiet_level(level);
    Boss& boss = own<RemixObjects>(state).boss.value();
    boss.health = random.between(1, boss.full_health);
    boss.attacks_made = random.below(6);
    state.players[0].ship.x = random.between(units(30), units(770));
    ticks_until(state, EventKind::Warning);
    const Warnings warnings = warnings_of(state);
    CAPTURE(level, round, boss.attack);
    REQUIRE(boss.warning_left >= 25);
    if (boss.attack == Attack::Launch) continue;
    boss.reload = 100'000;
    state.players[0].ship.grace = 0;
    state.players[0].ship.x = std::clamp(
        state.players[0].ship.x + random.between(units(-150), units(150)), units(25), units(775));
    const bool warned = std::ranges::any_of(warnings, [&](const Warning& warning) {
      return std::abs(warning.x - state.players[0].ship.x) <
             warning.half_width + units(25) + units(40);
    });
    REQUIRE(count(run(state, boss.warning_left - 1), EventKind::ShipHit) == 0);
    const int hit = count(run(state, 150), EventKind::ShipHit);
    REQUIRE((hit == 0 || warned));
    hits += hit;
  }
  CHECK(hits > 5);
}

TEST_CASE("a chain multiplies the points, and breaks on a miss or a pause") {
  State state = quiet_level(1);
  for (int hit = 0; hit < hits_per_multiple; ++hit)
    shoot(state, first_of(state, Species::Octopus));
  const std::int64_t before = state.players[0].score;
  shoot(state, first_of(state, Species::Octopus));
  CHECK(state.players[0].score - before == 20);

  State waiting = state;
  run(waiting, chain_time - 2);
  CHECK(chain_multiplier(waiting, waiting.players[0]) == 2);
  run(waiting, 2);
  CHECK(chain_multiplier(waiting, waiting.players[0]) == 1);

  state.players[0].ship.x = units(25);
  run(state, 1, fire);
  run(state, 60);
  CHECK(chain_multiplier(state, state.players[0]) == 1);
}

TEST_CASE("autofire holds its fire while a miss would break a chain") {
  State state = quiet_level(1);
  invaders::input::Controls controls;
  const auto fires_at = [&](Length x, int chain) {
    state.players[0].ship.x = x;
    state.players[0].marksmanship.chain = chain;
    return controls.take(state, {.autofire = true}, {}).fire;
  };
  CHECK(fires_at(units(25), 0));
  CHECK_FALSE(fires_at(units(25), 3));
  CHECK(fires_at(invaders::bot::best_x(state, {.speed = units(5)}), 3));
}

TEST_CASE("a volley counts as one shot, and as one hit") {
  State state = at_level({Mode::Remix, 0, ShipKind::Gunship}, 1);
  state.players[0].ship.x = units(425);
  run(state, 1, fire);
  run(state, 40);
  CHECK(std::pair{state.players[0].marksmanship.shots, state.players[0].marksmanship.hits} ==
        std::pair{1, 1});
  CHECK(state.players[0].marksmanship.chain == 2);
}

TEST_CASE("a clean level and a quick one each pay a bonus") {
  const auto [loses_ship, dawdles, bonus] = GENERATE(table<bool, bool, int>(
      {{false, false, 600}, {true, false, 300}, {false, true, 300}, {true, true, 0}}));
  State state = quiet_level(1);
  if (dawdles) own<RemixObjects>(state).level_time = quick_time;
  if (loses_ship) {
    bomb_ship(state);
    run(state, 91);
  }
  finish_level(state);
  CHECK(own<RemixObjects>(state).clean_bonus + own<RemixObjects>(state).quick_bonus == bonus);
}

TEST_CASE("the last boss brings the ending, and then a harder lap") {
  State state = quiet_level(20);
  finish_level(state);
  CHECK(state.phase_left == ending_pause);
  run(state, ending_pause);
  CHECK(std::pair{lap_of(state), theme_of(state)} == std::pair{2, 0});
  const classic::Pace& pace = tuning_of(state).pace;
  CHECK((pace.bomb_speed.at(21) > pace.bomb_speed.at(1) && pace.reload.at(21) < pace.reload.at(1)));
}

TEST_CASE("a piercing shot goes through a whole column, armour and shields too") {
  State state = quiet_level(12);
  state.players[0].ship.time_left(Boost::Pierce) = 10;
  run(state, 1, fire);
  const Alien beetle = first_of(state, Species::Beetle);
  state.players[0].shots[0].at = state.formations[0].centre_of(beetle);
  CHECK(count(run(state, 21), EventKind::AlienKilled) == 4);
  CHECK(state.formations[0].lowest_in(beetle.column) == nullptr);
}

TEST_CASE("a twin fires from the mirrored place") {
  State state = quiet_level(1);
  state.players[0].ship.x = units(100);
  state.players[0].ship.time_left(Boost::Twin) = 10;
  run(state, 1, fire);
  REQUIRE(state.players[0].shots.size() == 2);
  CHECK(state.players[0].shots[1].at.x == units(700));
}

TEST_CASE("a bounced bomb becomes a shot that cannot break a chain") {
  State state = quiet_level(1);
  state.players[0].ship.x = units(25);
  state.players[0].ship.time_left(Boost::Bounce) = 10;
  state.players[0].marksmanship = {.chain = 3, .last_hit_at = -2};
  bomb_ship(state);
  run(state, 1);
  CHECK(std::pair{state.players[0].lives, state.players[0].shots.count()} == std::pair{3, 1});
  run(state, 60);
  CHECK(state.players[0].marksmanship.chain == 3);
}
