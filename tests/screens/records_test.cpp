#include "invaders/screens/results.hpp"
#include "support/recordings.hpp"
#include "support/screens_fixture.hpp"

// The daily game, records, replays, results and the options that are typed.
using namespace invaders;
using namespace invaders::test;
using namespace std::chrono_literals;
using game::Mode;

namespace {

constexpr Date day{std::chrono::year{2027} / 1 / 4};

store::StorageSnapshot some_scores() {
  store::StorageSnapshot snapshot{
      .scores = {}, .saved_games = {}, .today = day, .until_tomorrow = 125min};
  snapshot.scores.enter({{Mode::Classic}, 90'000, 9, day, 0xB0, 1, "bob"});
  snapshot.scores.enter({{Mode::Classic}, 20, 1, day, 0xA0, 1, "ada"});
  snapshot.scores.enter({{Mode::Remix, std::nullopt, 1}, 7777, 5, day, 0xA1, 1, "ada"});
  snapshot.scores.enter({{Mode::Classic, day}, 500, 1, day, 0xB2, 1, "bob"});
  snapshot.scores.enter({{Mode::Classic, day}, 10, 1, day, 0xA2, 1, "ada"});
  for (const int ago : {2, 1})
    snapshot.totals.add({{{},
                          static_cast<std::uint64_t>(ago),
                          "ada",
                          day - std::chrono::days{ago},
                          store::Ranking::Daily},
                         20,
                         1,
                         3600,
                         {10, 5}});
  return snapshot;
}

template <class Request>
std::vector<Request> requests_of(ScreensFixture& fixture) {
  std::vector<Request> all;
  for (const store::StorageRequest& request : fixture.games().take_requests()) {
    if (const auto* wanted = std::get_if<Request>(&request)) all.push_back(*wanted);
  }
  return all;
}

/// The options as the next start would have them.
options::Options recalled(ScreensFixture& fixture) {
  std::vector<store::Setting> settings;
  for (const auto& remember : requests_of<store::request::Remember>(fixture))
    settings.push_back(remember.choice);
  options::Options options;
  for (const store::Setting& setting : store::read_settings(to_text(settings)))
    options::apply_settings({&setting, 1}, options);
  return options;
}

void score_and_end(ScreensFixture& fixture) {
  fixture.wait_until([&] { return fixture.state().players[0].score > 20; }, " ");
  fixture.type("p");
  fixture.tap("END THIS GAME");
}

} // namespace

TEST_CASE_METHOD(ScreensFixture,
                 "DAILY shows the day, the rank, the run and the time left, and plays that game") {
  reply(some_scores());
  wait_until([this] { return shows("~ DAILY"); }, "\x1b[B");
  for (const char* part :
       {"CLASSIC, DAILY 2027-01-04", "Your rank: 2", "Run: 2 days", "2 h 5 min", "bob"})
    CHECK(screen().contains(part));
  type("\r");
  options::Options daily;
  daily.daily = true;
  CHECK(state().setup == daily.setup(0, day));
  score_and_end(*this);
  CHECK(shows("RANK 2 OF THE DAY"));
  CHECK(games().snapshot().totals.run_of_days(day) == 3);
  CHECK(screens::share_line(games()) ==
        "invaders classic daily 2027-01-04: " + std::to_string(state().players[0].score) +
            " points, level 1, " + std::to_string(state().players[0].marksmanship.percent()) +
            "% accuracy, rank 2");
}

TEST_CASE("RECORDS has every table and the player's own page, and a row plays its game") {
  ScreensFixture fixture{{"--name=ada", "--glyphs=quadrant"},
                         {},
                         {GENERATE(render::GridSize{80, 23}, render::GridSize{40, 18})}};
  fixture.reply(some_scores());
  fixture.tap("RECORDS");
  for (const char* page :
       {"90000", "REMIX, RULES 1", "CLASSIC, DAILY", "2 games, 2:00 of play", "90000"}) {
    CHECK(fixture.screen().contains(page));
    fixture.type("\x1b[C");
  }
  fixture.type("\r");
  CHECK(requests_of<store::request::Load>(fixture).at(0).game_id == 0xA1);
  fixture.reply(store::read_replay(perfect_game({{}, 0xA1, "grace", day}, 600).text()));
  CHECK(fixture.is_running());
  CHECK(fixture.shows("grace"));
}

TEST_CASE("a replay seeks both ways by key and by tap, to exactly the game that was played") {
  const store::GameInfo info{{Mode::Arcade}, 1, "ada", day};
  ScreensFixture fixture{{}, store::read_replay(perfect_game(info, 400 * 60).text())};
  CHECK(fixture.shows("ada 2027-01-04"));
  const auto seconds_after = [&](std::string_view keys) {
    fixture.type(keys);
    const game::Match& match = fixture.engine.context.game().match();
    CHECK(match.hash() == perfect_game(info, match.tick()).match().hash());
    return match.tick() / 60;
  };
  CHECK(seconds_after("5") == 200);
  CHECK(fixture.shows("3:20/6:40"));
  CHECK(seconds_after(",,,") == 170);
  CHECK(seconds_after(".\x1b[A") == 240);
  CHECK(seconds_after("\x1b[B") == 180);
  CHECK(seconds_after("\x1b[<0;1;24M") == 0);
  CHECK(seconds_after("\x1b[<0;80;24M") == 399);
  CHECK(fixture.is_running());
}

TEST_CASE_METHOD(ScreensFixture,
                 "game over shows time, accuracy and rank, marks a record, and offers WATCH") {
  const bool has_rival = GENERATE(false, true);
  if (has_rival) reply(some_scores());
  type(" ");
  score_and_end(*this);
  const std::int64_t score = state().players[0].score;
  for (const char* part : {"TIME 0:0", "ACCURACY ", has_rival ? "RANK 2 OF ALL TIME" : "RANK 1",
                           has_rival ? "YOUR BEST YET" : "NEW RECORD"})
    CHECK(screen().contains(part));
  saves();
  tap("WATCH");
  CHECK(std::pair{shows("REPLAY"), state().players[0].score} == std::pair{true, std::int64_t{0}});
  wait_until([this] { return shows("WATCH AGAIN"); });
  CHECK(state().players[0].score == score);
  CHECK(saves().empty());
}

TEST_CASE_METHOD(ScreensFixture,
                 "Options sets the volume, both names and the keys, and they are remembered") {
  tap("OPTIONS");
  tap("VOLUME");
  type("\x1b[D\x1b[D");
  tap("NAME");
  type("\x7f\x7f\x7f\"q #é\r");
  tap("PLAYER 2");
  type("bob\r");
  tap("CHANGE KEYS");
  tap("FIRE");
  type("#");
  tap("STEP-LEFT");
  type("\x1b[57441u\x1b[D");
  CHECK(shows("Left always keeps"));
  for (const options::Options& options : {engine.context.options, recalled(*this)}) {
    CHECK(std::tuple{options.volume_percent, options.name, options.second_name} ==
          std::tuple{70, "\"q #é", "bob"});
    CHECK(options.bindings.names_for(input::Action::Fire) == "Space, #");
  }
}

TEST_CASE("a kiosk's player cannot take another name") {
  ScreensFixture fixture{{"--kiosk", "--name=ada"}};
  fixture.tap("OPTIONS");
  CHECK_FALSE((fixture.shows("NAME") || fixture.shows("PLAYER 2")));
}

TEST_CASE("two players have their names and scores in the HUD, and in the table") {
  ScreensFixture fixture{{"--players=2", "--name=ada", "--name2=bob", "--autofire", "--seed=1"}};
  fixture.type(" ");
  fixture.wait_until([&] { return fixture.shows("GET READY, bob"); });
  const std::string first =
      std::to_string(fixture.engine.context.game().match().view(0).player.score);
  CHECK(fixture.screen().substr(0, 80).contains("SCORE 0 bob  ada " + first));
  fixture.lose();
  store::Replay replay = store::read_replay(fixture.saves().back().replay);
  replay.header.info.ranking = store::Ranking::AllTime;
  CHECK(scores_of(play_back(replay).recording).at(1).name == "bob");
}
