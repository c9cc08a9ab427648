#include "support/recordings.hpp"
#include "support/sitting.hpp"

// What a session asks to have kept, and what it does with what comes back.
using namespace invaders;
using namespace invaders::app;
using namespace std::chrono_literals;
using store::Stage;
using test::Sitting;

namespace {

store::Shelf shelf_with(std::size_t saved_games) {
  store::Shelf shelf;
  for (std::uint64_t id = 1; id <= saved_games; ++id)
    shelf.saved_games.push_back({{{}, id}, 100, static_cast<std::int64_t>(id) * 111});
  return shelf;
}

} // namespace

TEST_CASE_METHOD(Sitting,
                 "a game is saved every three seconds, and to the tick at a pause or the end") {
  type(" ");
  wait(7s);
  type("p");
  type("p");
  wait(500ms);
  session.end();
  std::vector<std::pair<game::Ticks, Stage>> saves;
  for (const store::chore::Keep& keep : kept())
    saves.emplace_back(store::read_replay(keep.replay).header.ticks, keep.stage);
  CHECK(saves == decltype(saves){{0, Stage::Playing},
                                 {180, Stage::Playing},
                                 {360, Stage::Playing},
                                 {420, Stage::Paused},
                                 {420, Stage::Playing},
                                 {450, Stage::Paused}});
}

TEST_CASE("only a player's own unseeded game enters a table") {
  const auto [option, table] =
      GENERATE(std::pair{"--mute", "TOP TEN: CLASSIC"}, std::pair{"--daily", "CLASSIC, DAILY"},
               std::pair{"--seed=1", ""});
  Sitting sitting{{"--name=ada", option}};
  sitting.type(" ");
  sitting.lose();
  const store::chore::Keep last = sitting.kept().back();
  CHECK(last.stage == Stage::Finished);
  CHECK(last.scores.size() == (*table == 0 ? 0 : 1));
  CHECK(contains(sitting.screen(), "ada") == (*table != 0));
  sitting.type("\r");
  sitting.type("psssss\x1b[A\r");
  CHECK(contains(sitting.screen(), table));
}

TEST_CASE("a demo is kept only for --record, and earns nothing") {
  const bool record = GENERATE(false, true);
  Sitting sitting{{"--demo", record ? "--record=x" : "--mute"}};
  sitting.wait(4s);
  sitting.session.end();
  const auto kept = sitting.kept();
  CHECK(kept.empty() == !record);
  for (const store::chore::Keep& keep : kept)
    CHECK((!keep.by_player && keep.scores.empty()));
}

TEST_CASE_METHOD(Sitting, "Space takes up the chosen saved game, paused") {
  session.on_news(shelf_with(2), now);
  wait(60s);
  type("d");
  CHECK(contains(screen(), "RESUME"));
  CHECK(contains(screen(), "222 POINTS"));
  type("  ");
  CHECK(std::get<store::chore::TakeUp>(session.take_chores().back()).game_id == 2);
  session.on_news(test::perfect_game({{game::Mode::Swarm}, 2}, 500), now);
  CHECK(contains(screen(), "PAUSED"));
  type(" ");
  wait(1s);
  CHECK(std::pair{state().setup.mode, state().tick} == std::pair{game::Mode::Swarm, 560});
}

TEST_CASE_METHOD(Sitting, "a new game warns before it takes a saved one's place") {
  const std::size_t waiting = GENERATE(store::most_saved_games - 1, store::most_saved_games);
  session.on_news(shelf_with(waiting), now);
  type("s");
  CHECK(contains(screen(), "999 POINTS") == (waiting == store::most_saved_games));
}

TEST_CASE_METHOD(Sitting,
                 "a game that another window has taken is dropped without a further write") {
  type(" ");
  session.on_news(store::news::Lost{kept().back().game_id}, now);
  CHECK(contains(screen(), "another window"));
  session.end();
  CHECK(kept().empty());
}

TEST_CASE_METHOD(Sitting, "a notice is shown once") {
  type(" ");
  session.on_news(store::news::Notice{"Cannot save."}, now);
  CHECK(session.unseen_notice() == "Cannot save.");
  CHECK(contains(screen(), "Cannot save."));
  wait(9s);
  CHECK_FALSE(contains(screen(), "Cannot save."));
  CHECK(session.unseen_notice().empty());
}

TEST_CASE("a replay pauses, fast-forwards, ends where its game did, and is not kept") {
  const store::Recording game =
      test::perfect_game({{game::Mode::Remix, 2}, 1, "ada", {}, store::Ranking::AllTime}, 1000);
  Sitting sitting{{"--replay=x"}, store::read_replay(game.text())};
  sitting.wait(1s);
  sitting.type(" ");
  sitting.wait(5s);
  sitting.type(" ddda");
  sitting.wait(1s);
  CHECK(sitting.state().tick == 60 + 4 * 60);
  sitting.wait(5s);
  CHECK(contains(sitting.screen(), "END OF THE REPLAY"));
  CHECK(sitting.session.play()->match().hash() == game.match().hash());
  CHECK(sitting.kept().empty());
}

TEST_CASE("a kiosk's visitor types a name, and keys held from play do not") {
  Sitting sitting{{"--kiosk"}};
  sitting.type(" ");
  sitting.lose();
  for (int repeat = 0; repeat < 40; ++repeat) {
    sitting.type("a");
    sitting.wait(40ms);
  }
  sitting.wait(1s);
  sitting.type("Qx\x7f\x1b[57441u\x1b[A\xc2\x9b山 0123456789abc");
  if (GENERATE(true, false))
    sitting.type("\r");
  else
    sitting.session.end();
  CHECK(sitting.kept().back().scores.at(0).name == "Q山 0123456789a");
}

TEST_CASE("only a kiosk drops the idle, five minutes after their last key") {
  CHECK_FALSE(Sitting{}.session.drop_at());
  Sitting sitting{{"--kiosk"}};
  sitting.wait(10s);
  sitting.type("x");
  const Instant pressed_at = sitting.now;
  sitting.wait(50s);
  sitting.type("\x1b[0n");
  CHECK(sitting.session.drop_at() == pressed_at + 5min);
}
