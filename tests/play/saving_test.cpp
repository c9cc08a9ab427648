#include "support/recordings.hpp"
#include "support/screens_fixture.hpp"

// When games are saved, and what becomes of the storage thread's replies.
using namespace invaders;
using namespace invaders::screens;
using namespace std::chrono_literals;
using store::Stage;
using test::ScreensFixture;

namespace {

store::StorageSnapshot snapshot_with(std::size_t saved_games) {
  store::StorageSnapshot snapshot;
  for (std::uint64_t id = 1; id <= saved_games; ++id)
    snapshot.saved_games.push_back({{{}, id}, 100, static_cast<std::int64_t>(id) * 111});
  return snapshot;
}

} // namespace

TEST_CASE_METHOD(ScreensFixture,
                 "a game is saved every three seconds, and to the tick at a pause or the end") {
  type(" ");
  wait(7s);
  type("p");
  type("p");
  wait(500ms);
  games().close();
  std::vector<std::pair<game::Ticks, Stage>> found;
  for (const store::request::Save& save : saves())
    found.emplace_back(store::read_replay(save.replay).header.ticks, save.stage);
  CHECK(found == decltype(found){{0, Stage::Playing},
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
  ScreensFixture fixture{{"--name=ada", option}};
  fixture.type(" ");
  fixture.lose();
  const store::request::Save last = fixture.saves().back();
  CHECK(last.stage == Stage::Finished);
  CHECK(last.scores.size() == (*table == 0 ? 0 : 1));
  CHECK(fixture.screen().contains("ada") == (*table != 0));
  fixture.type("\r");
  fixture.type("psssss\x1b[A\r");
  CHECK(fixture.shows("TOP TEN") == (*table != 0));
  CHECK(fixture.shows(*table != 0 ? table : "Shoot all 55"));
}

TEST_CASE("a demo is kept only for --record, and earns nothing") {
  const bool record = GENERATE(false, true);
  ScreensFixture fixture{{"--demo", record ? "--record=x" : "--mute"}};
  fixture.wait(4s);
  fixture.games().close();
  const auto kept = fixture.saves();
  CHECK(kept.empty() == !record);
  for (const store::request::Save& save : kept)
    CHECK((!save.by_player && save.scores.empty()));
}

TEST_CASE_METHOD(ScreensFixture, "Space takes up the chosen saved game, paused") {
  reply(snapshot_with(2));
  wait(60s);
  type("d");
  CHECK(screen().contains("RESUME"));
  CHECK(screen().contains("222 POINTS"));
  type("  ");
  CHECK(std::get<store::request::Resume>(games().take_requests().back()).game_id == 2);
  reply(test::perfect_game({{game::Mode::Swarm}, 2}, 500));
  CHECK(screen().contains("PAUSED"));
  type(" ");
  wait(1s);
  CHECK(std::pair{state().setup.mode, state().tick} == std::pair{game::Mode::Swarm, 560});
}

TEST_CASE_METHOD(ScreensFixture, "a new game warns before it takes a saved one's place") {
  const std::size_t waiting = GENERATE(store::most_saved_games - 1, store::most_saved_games);
  reply(snapshot_with(waiting));
  type("s");
  CHECK(screen().contains("999 POINTS") == (waiting == store::most_saved_games));
}

TEST_CASE_METHOD(ScreensFixture,
                 "a game that another window has taken is dropped without a further write") {
  type(" ");
  reply(store::reply::Lost{saves().back().game_id});
  CHECK(screen().contains("another window"));
  games().close();
  CHECK(saves().empty());
}

TEST_CASE_METHOD(ScreensFixture, "a notice is shown once") {
  type(" ");
  engine.screens.on_reply(store::reply::Notice{"Cannot save."}, now);
  CHECK(engine.context.notices.unseen() == "Cannot save.");
  CHECK(screen().contains("Cannot save."));
  wait(9s);
  CHECK_FALSE(screen().contains("Cannot save."));
  CHECK(engine.context.notices.unseen().empty());
}

TEST_CASE("a replay pauses, fast-forwards, ends where its game did, and is not kept") {
  const store::Recording game =
      test::perfect_game({{game::Mode::Remix, 2}, 1, "ada", {}, store::Ranking::AllTime}, 1000);
  ScreensFixture fixture{{"--replay=x"}, store::read_replay(game.text())};
  fixture.wait(1s);
  fixture.type(" ");
  fixture.wait(5s);
  fixture.type(" ddda");
  fixture.wait(1s);
  CHECK(fixture.state().tick == 60 + 4 * 60);
  fixture.wait(5s);
  CHECK(fixture.screen().contains("END OF THE REPLAY"));
  CHECK(fixture.engine.context.game().match().hash() == game.match().hash());
  CHECK(fixture.saves().empty());
}

TEST_CASE("a kiosk's visitor types a name, and keys held from play do not") {
  ScreensFixture fixture{{"--kiosk"}};
  fixture.type(" ");
  fixture.lose();
  for (int repeat = 0; repeat < 40; ++repeat) {
    fixture.type("a");
    fixture.wait(40ms);
  }
  fixture.wait(1s);
  fixture.type("Qx\x7f\x1b[57441u\x1b[A\xc2\x9b山 0123456789abc");
  if (GENERATE(true, false))
    fixture.type("\r");
  else
    fixture.games().close();
  CHECK(fixture.saves().back().scores.at(0).name == "~Q山 0123456789a");
}

TEST_CASE("only a kiosk drops the idle, five minutes after their last key") {
  CHECK_FALSE(ScreensFixture{}.engine.drop_at());
  ScreensFixture fixture{{"--kiosk"}};
  fixture.wait(10s);
  fixture.type("x");
  const Instant pressed_at = fixture.now;
  fixture.wait(50s);
  fixture.type("\x1b[0n");
  CHECK(fixture.engine.drop_at() == pressed_at + 5min);
}

TEST_CASE("a stored game keeps the revision of its rules, and a new one has the latest") {
  const game::Mode mode = GENERATE(from_range(game::all_modes));
  CHECK(game::Setup{mode}.revision == std::ssize(info_of(mode).revisions));
  store::Header header{{{mode}}};
  for (int& revision = header.info.setup.revision = 1; revision <= latest_revision(mode);
       ++revision)
    CHECK(store::read_replay(to_text(header)).header.info.setup == header.info.setup);
  CHECK(to_text(header).contains("rules " + std::to_string(latest_revision(mode) + 1)));
  CHECK_THROWS_AS(store::read_replay(to_text(header)), store::NewerFormat);
}

TEST_CASE_METHOD(ScreensFixture,
                 "PLAY AGAIN gives the same kind of game as a resumed one, and today's") {
  const Date today{std::chrono::days{20000}};
  reply(snapshot_with(1));
  type(" ");
  reply(test::perfect_game({{game::Mode::Swarm, 5, game::ShipKind::Scout, 2},
                            1,
                            "ada",
                            today - std::chrono::days{1},
                            store::Ranking::Daily},
                           60));
  tap("END THIS GAME");
  games().set_today(today);
  tap("PLAY AGAIN");
  const store::GameInfo& info = engine.context.game().recording().info();
  CHECK((info.setup.mode == game::Mode::Swarm && info.setup.ship == game::ShipKind::Scout));
  CHECK((info.setup.players == 2 && info.ranking == store::Ranking::Daily && info.date == today));
}

TEST_CASE("Space starts the game that the command line names, or resumes one of that kind") {
  const bool same_kind = GENERATE(false, true);
  ScreensFixture fixture{{"--name=ada", same_kind ? "--mode=classic" : "--mode=remix"}};
  fixture.reply(store::StorageSnapshot{{}, {store::Header{}}, {}});
  fixture.type(" ");
  CHECK(fixture.games().is_resuming() == same_kind);
  CHECK(fixture.is_running() == !same_kind);
}

TEST_CASE_METHOD(ScreensFixture, "GAME OVER shows no rank that was not stored") {
  type(" ");
  lose();
  CHECK(shows("ada"));
  reply(store::reply::Unsaved{"Cannot save."});
  reply(store::StorageSnapshot{});
  CHECK_FALSE(shows("ada"));
  CHECK(shows("NOT SAVED"));
}

TEST_CASE("the demo does not raise HI") {
  ScreensFixture fixture{{"--demo"}};
  const auto high = [&] { return fixture.screen().substr(fixture.screen().find("HI"), 10); };
  const std::string before = high();
  fixture.wait_until([&] { return fixture.state().players[0].score > 100; });
  CHECK(high() == before);
}
