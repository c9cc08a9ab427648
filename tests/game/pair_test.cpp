#include "invaders/bot/expert.hpp"
#include "invaders/game/pair.hpp"
#include "invaders/store/scores.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders;
using namespace invaders::game;
using namespace invaders::test;

namespace {

Setup pair_setup(Mode mode, std::uint64_t seed = 1) {
  return {.mode = mode, .seed = seed, .players = 2, .together = true};
}

/// With no grace left.
State pair_game(Mode mode = Mode::Classic) {
  State state = new_game(pair_setup(mode));
  for (Player& player : state.players)
    player.ship.grace = 0;
  return state;
}

void drop_bomb_on(State& state, Seat seat) {
  state.bombs.add({.at = state.players[seat].ship.box().centre(), .velocity = {0, units(1)}});
}

void run_without_bombs(State& state, Ticks ticks, Commands commands = {}) {
  for (; ticks > 0; --ticks) {
    step(state, commands);
    state.bombs.clear();
  }
}

} // namespace

TEST_CASE("each of a pair steers, fires and scores alone") {
  State state = pair_game();
  const Length first_x = state.players[0].ship.x;
  const Length second_x = state.players[1].ship.x;
  step(state, {go_left, fire});
  CHECK(state.players[0].ship.x == first_x - fighter.speed);
  CHECK(state.players[1].ship.x == second_x);
  REQUIRE(state.players[0].shots.empty());
  REQUIRE(state.players[1].shots.size() == 1);
  state.players[1].shots[0].at = state.formations[0].centre_of(state.formations[0].aliens[0]);
  step(state, idle);
  CHECK(std::tuple{state.players[0].score, state.players[1].score, state.score()} ==
        std::tuple{0, 10, 10});
}

TEST_CASE("the world goes on while one of a pair burns, and the new ship has grace") {
  State state = pair_game();
  const Seat seat = GENERATE(0U, 1U);
  const Length origin_x = state.formations[0].origin.x;
  drop_bomb_on(state, seat);
  step(state, idle);
  CHECK(state.players[seat].lives == 2);
  CHECK(state.players[partner_of(seat)].lives == 3);
  CHECK_FALSE(can_fire({state, seat}));
  CHECK(can_fire({state, partner_of(seat)}));
  run_without_bombs(state, rules_of(state).ship_lost_pause);
  CHECK(state.formations[0].origin.x > origin_x);
  REQUIRE(state.players[seat].is_flying());
  drop_bomb_on(state, seat);
  step(state, idle);
  CHECK(state.players[seat].lives == 2);
}

TEST_CASE("a player who is out comes back with the next level") {
  const Mode mode = GENERATE(Mode::Classic, Mode::Swarm, Mode::Remix);
  State state = pair_game(mode);
  state.players[1].lives = 1;
  drop_bomb_on(state, 1);
  run_without_bombs(state, 200);
  REQUIRE(state.players[1].lives == 0);
  REQUIRE(state.phase == Phase::Playing);
  for (LoopLimit limit; limit(state.level == 1);) {
    state.formations.clear();
    state.players[0].ship.grace = grace_period;
    run_without_bombs(state, 1);
  }
  CHECK(state.players[1].lives == 1);
  CHECK(state.players[1].is_flying());
}

TEST_CASE("a pair's game ends with its last ship, or when the aliens land") {
  State state = pair_game();
  if (GENERATE(true, false)) {
    state.formations[0].origin.y += units(200);
  } else {
    for (Seat seat = 0; seat < seat_count; ++seat) {
      state.players[seat].lives = 1;
      drop_bomb_on(state, seat);
    }
  }
  CHECK(count(run(state, 200), EventKind::GameOver) == 1);
  CHECK(state.players[0].lives + state.players[1].lives == 0);
}

TEST_CASE("nothing hits a ship that is away, and its partner meets the enemy of a game for one") {
  State state = pair_game(GENERATE(Mode::Classic, Mode::Swarm, Mode::Remix));
  const int lives = state.players[1].lives;
  CHECK(pair_tuning(state).march + pair_tuning(state).arrivals > 200);
  bot::Expert expert;
  for (int tick = 0; tick < 3000; ++tick) {
    drop_bomb_on(state, 1);
    state.players[0].ship.grace = grace_period;
    step(state, {expert.play(state), away_command});
  }
  CHECK(state.players[1].lives == lives);
  CHECK(pair_tuning(state).march + pair_tuning(state).arrivals == 200);
  CHECK(has_someone_to_play(state, {idle, away_command}));
  CHECK_FALSE(has_someone_to_play(state, {away_command, away_command}));
  drop_bomb_on(state, 1);
  step(state, idle);
  CHECK(state.players[1].lives == lives);
}

TEST_CASE("any game of a pair is one replay, and one row of the pairs' table") {
  const Mode mode = GENERATE(Mode::Classic, Mode::Swarm, Mode::Remix);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    store::GameInfo info{pair_setup(mode, seed), 7, "bo", {}, store::Ranking::AllTime, "ada"};
    if (seed % 2 == 0) info.accounts = {1000, 0};
    store::Recording recording{info};
    Random random{seed};
    Commands commands;
    while (!recording.is_over() && recording.match().tick() < 5000) {
      for (Command& command : commands.by_seat) {
        if (random.one_in(9)) command = random.one_in(9) ? away_command : random_command(random);
      }
      recording.step(commands);
    }
    const store::Playback playback = play_back(store::read_replay(recording.text()));
    REQUIRE(is_empty(playback.fault));
    REQUIRE(playback.recording.text() == recording.text());
    const std::vector<store::Score> scores = scores_of(recording);
    REQUIRE(scores.size() == 1);
    CHECK(scores[0].name == "ada & bo");
    CHECK(scores[0].points ==
          recording.match().view(0).player.score + recording.match().view(1).player.score);
    const store::ScoreBook book = store::read_scores(to_text(store::ScoreBook{scores})).book;
    CHECK(book.top({mode}).empty());
    CHECK(book.top(table_of(info)) == scores);
  }
}

TEST_CASE("a replay cannot put a pair in a mode that has no room for one") {
  const std::string text = store::Recording{{pair_setup(Mode::Classic)}}.text();
  std::string arcade = text;
  arcade.replace(arcade.find("classic"), 7, "arcade");
  CHECK_NOTHROW(store::read_replay(text));
  CHECK_THROWS_AS(store::read_replay(arcade), store::FormatError);
}
