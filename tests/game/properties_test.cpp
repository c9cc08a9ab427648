#include "invaders/bot/expert.hpp"
#include "invaders/game/mode_info.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders::game;
using namespace invaders::test;

namespace {

bool all_inside_world(const State& state) {
  bool inside = world.contains(state.players[0].ship.box());
  for (const Projectile& shot : state.players[0].shots)
    inside = inside && world.contains(shot.box());
  for (const Projectile& bomb : state.bombs)
    inside = inside && world.contains(bomb.box());
  for (const Formation& formation : state.formations) {
    inside = inside && !formation.aliens.empty();
    for (const Alien& alien : formation.aliens)
      inside = inside && world.contains(formation.box_of(alien));
  }
  for (const Diver& diver : own<RemixObjects>(state).divers)
    inside = inside && world.contains(diver.box());
  for (const Arrival& arrival : own<RemixObjects>(state).arrivals)
    inside = inside && world.contains(arrival.box());
  for (const PowerUp& power_up : own<RemixObjects>(state).power_ups)
    inside = inside && world.contains(power_up.box());
  inside = inside &&
           (!own<RemixObjects>(state).boss || world.contains(own<RemixObjects>(state).boss->box()));
  return inside && (!state.ufo || world.contains(state.ufo->box()));
}

/// Plays a whole game, in turns by the bot and by a monkey, and shows `check` each tick.
template <class Check>
void play_through(const Setup& setup, Check check) {
  State state = new_game(setup);
  invaders::bot::Expert expert;
  Random monkey{setup.seed};
  for (LoopLimit limit; limit(state.phase != Phase::Over);) {
    const bool monkey_plays = state.tick / 200 % 4 == 3;
    const Events events = step(state, monkey_plays ? random_command(monkey) : expert.play(state));
    if (!check(state, events))
      FAIL(name_of(setup.mode) << ", seed " << setup.seed << ", tick " << state.tick);
  }
  SUCCEED();
}

} // namespace

TEST_CASE("nothing leaves the world, and no pool fills") {
  const Mode mode = GENERATE(from_range(all_modes));
  const std::uint64_t seed = GENERATE(range(0U, 12U));
  play_through({mode, seed, all_ships[seed % 3]}, [](const State& state, const Events& events) {
    return all_inside_world(state) && !own<RemixObjects>(state).divers.full() &&
           !own<RemixObjects>(state).power_ups.full() && !state.players[0].shots.full() &&
           !state.bombs.full() && !state.formations.full() && !events.full();
  });
}

TEST_CASE("the score is the sum of what the events announce") {
  std::int64_t announced = 0;
  play_through({GENERATE(from_range(all_modes)), 5}, [&](const State& state, const Events& events) {
    for (const Event& event : events) {
      if (event.kind == EventKind::AlienKilled || event.kind == EventKind::UfoKilled ||
          event.kind == EventKind::BossKilled || event.kind == EventKind::Bonus) {
        announced += event.value;
      }
    }
    return state.players[0].score == announced;
  });
}

TEST_CASE("a copy of a state plays on exactly as the original") {
  State original = new_game({GENERATE(from_range(all_modes)), 9});
  run(original, 500, fire);
  State copy = original;
  Random monkey{1};
  for (int tick = 0; tick < 2000; ++tick) {
    const Command command = random_command(monkey);
    step(original, command);
    step(copy, command);
  }
  CHECK(hash(copy) == hash(original));
  CHECK(hash(new_game({.seed = 9})) != hash(new_game({.seed = 10})));
}

TEST_CASE("in every mode, a shot of any speed hits the alien above it") {
  const Mode mode = GENERATE(from_range(all_modes));
  Random random{1};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    State state = at_level({mode, seed}, random.between(1, 4));
    state.bunkers.clear();
    const Formation& formation = state.formations[0];
    const Length x = formation.centre_of(formation.aliens[random.below(formation.aliens.size())]).x;
    state.players[0].shots.add(
        {.at = {x, units(530)}, .velocity = {0, -random.between(units(100), units(5000))}});
    run(state, 6);
    REQUIRE(state.players[0].marksmanship.hits == 1);
  }
}
