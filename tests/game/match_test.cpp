#include "invaders/bot/expert.hpp"
#include "invaders/game/match.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders::game;
using namespace invaders::test;

TEST_CASE("two players take turns at each lost life, and each plays a game of their own") {
  const Mode mode = GENERATE(from_range(all_modes));
  Match match{{.mode = mode, .seed = 3, .players = 2}};
  std::array alone{new_game(match.setup()), new_game(match.setup())};
  std::vector<std::size_t> losers;
  for (LoopLimit limit; limit(!match.is_over());) {
    const Command command = match.turn() == 0 ? Command{.fire = match.tick() % 2 == 0} : idle;
    if (!match.is_changing_turn()) step(alone[match.turn()], command);
    if (happened(match.step(command), EventKind::ShipHit)) losers.push_back(match.turn());
  }
  CHECK(losers.at(0) == 0);
  CHECK(losers.at(1) == 1);
  CHECK(match.view(1).player.score == 0);
  CHECK(match.leader().score() > 0);
  for (const std::size_t player : {0U, 1U}) {
    CHECK(match.view(player).state.phase == Phase::Over);
    CHECK(match.view(player).state.tick == alone[player].tick);
    CHECK(match.view(player).player.score == alone[player].score());
  }
}

TEST_CASE("a survivor plays on alone") {
  // Neither lifts a finger, except that the second earns the extra ship first.
  Match match{{.mode = Mode::Arcade, .players = 2}};
  invaders::bot::Expert expert;
  for (LoopLimit limit;
       limit((match.view(0).state.phase != Phase::Over || match.is_changing_turn()) &&
             !match.is_over());)
    match.step(match.turn() == 1 && match.current().players[0].score < 1500
                   ? expert.play(match.current())
                   : idle);
  REQUIRE(match.turn() == 1);
  REQUIRE(match.current().players[0].lives == 2);
  bool changed_turn = false;
  for (LoopLimit limit; limit(!match.is_over()); match.step(idle))
    changed_turn = changed_turn || match.is_changing_turn();
  CHECK_FALSE(changed_turn);
}

TEST_CASE("arcade: a change of player takes a 128-tick pause and a 176-tick prompt, and resets the "
          "saucer") {
  Match match{{.mode = Mode::Arcade, .players = 2}};
  const auto ticks_while = [&](auto holds) {
    Ticks ticks = 0;
    for (LoopLimit limit; limit(holds()); ++ticks)
      match.step(Command{.fire = ticks % 2 == 0});
    return ticks;
  };
  ticks_while([&] { return !match.is_changing_turn(); });
  CHECK(own<Machine>(match.view(0).state).shots_finished > 0);
  CHECK(ticks_while([&] { return !match.is_prompting(); }) == 128);
  CHECK(ticks_while([&] { return match.is_prompting(); }) == 176);
  ticks_while([&] { return match.turn() == 1; });
  CHECK(own<Machine>(match.current()).shots_finished == 0);
}
