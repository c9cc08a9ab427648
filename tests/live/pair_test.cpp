#include "support/host_fixture.hpp"

using namespace invaders;
using namespace invaders::test;
using namespace std::chrono_literals;

namespace {

const store::Recording& recording_of(ScreensFixture& process) {
  return process.engine.context.game().recording();
}

} // namespace

TEST_CASE_METHOD(
    HostFixture,
    "a pair sees one game, each from their own seat, and a key moves only its own ship") {
  auto [ada, bo] = start_pair(GENERATE("classic", "swarm", "remix"));
  const game::Length ada_x = ada.state().players[0].ship.x;
  const game::Length bo_x = ada.state().players[1].ship.x;
  // No time passes: the key runs a tick at once, for both.
  type(bo, "d");
  CHECK(bo.state().players[1].ship.x > bo_x);
  CHECK(ada.state().players[1].ship.x > bo_x);
  CHECK(ada.state().players[0].ship.x == ada_x);
  type(bo, "f");
  pass(5s);
  CHECK(recording_of(ada).text() == recording_of(bo).text());
  CHECK(bo.state().players[1].marksmanship.shots > 0);
  CHECK(bo.state().players[0].marksmanship.shots == 0);
  CHECK(screen_of(ada).starts_with(" SCORE 0 ada  bo "));
  CHECK(screen_of(bo).contains(" bo  ada 0 "));
}

TEST_CASE_METHOD(HostFixture, "a step and a shot of the partner's count exactly once") {
  auto [ada, bo] = start_pair();
  const game::Length x = ada.state().players[1].ship.x;
  for (int round = 0; round < 3; ++round) {
    type(bo, ".");
    pass(305ms);
    type(bo, " ");
    pass(305ms);
  }
  CHECK(ada.state().players[1].ship.x == x + game::units(30));
  CHECK(ada.state().players[1].marksmanship.shots == 3);
}

TEST_CASE_METHOD(HostFixture, "a pause stops both, says who asked, and either can end it") {
  auto [ada, bo] = start_pair();
  const bool ada_asks = GENERATE(true, false);
  type(ada_asks ? ada : bo, "p");
  const game::Ticks tick = ada.state().tick;
  pass(3s);
  CHECK(ada.state().tick == tick);
  for (const ScreensFixture& process : processes) {
    CHECK(screen_of(process).contains(ada_asks ? "Paused by ada" : "Paused by bo"));
    CHECK_FALSE(process.engine.wake_at(now));
  }
  type(GENERATE(true, false) ? ada : bo, "p");
  CHECK(screen_of(ada).contains("GET READY"));
  pass(2s);
  CHECK(bo.state().tick > tick);
  CHECK((bo.state().players[0].is_flying() && bo.state().players[1].is_flying()));
}

TEST_CASE_METHOD(HostFixture,
                 "one player's trouble takes their ship away, and the other plays on") {
  auto [ada, bo] = start_pair();
  const game::Seat seat = GENERATE(0U, 1U);
  ScreensFixture& troubled = seat == 0 ? ada : bo;
  ScreensFixture& other = seat == 0 ? bo : ada;
  const std::string trouble = GENERATE("link", "focus", "window");
  CAPTURE(seat, trouble);
  troubled.link_silent = trouble == "link";
  if (trouble == "focus") type(troubled, "\x1b[O");
  if (trouble == "window") troubled.resize({20, 5});
  const game::Ticks tick = other.state().tick;
  pass(1s);
  CHECK(other.state().players[seat].away);
  pass(3s);
  CHECK(near(other.state().tick - tick, 240, 1));
  CHECK(screen_of(other).contains(seat == 0 ? "ada 0 AWAY" : "bo 0 AWAY"));

  troubled.link_silent = false;
  troubled.resize({80, 24});
  CHECK(screen_of(troubled).contains("Press a key to come back"));
  type(troubled, "s");
  pass(100ms);
  CHECK(other.state().players[seat].is_flying());
}

TEST_CASE_METHOD(HostFixture, "a pair's game waits while both are away") {
  auto [ada, bo] = start_pair();
  type(ada, "\x1b[O");
  type(bo, "\x1b[O");
  const game::Ticks tick = ada.state().tick;
  pass(5s);
  CHECK(ada.state().tick == tick);
  type(bo, "s");
  pass(1s);
  CHECK(ada.state().tick > tick);
}

TEST_CASE_METHOD(
    HostFixture,
    "if either process is killed the other plays on at once, and its player can rejoin") {
  auto [ada, bo] = start_pair();
  ScreensFixture& watcher = log_in({"--name=cy", "--watch"});
  const game::Seat seat = GENERATE(0U, 1U);
  ScreensFixture& survivor = seat == 0 ? bo : ada;
  const game::Ticks tick = survivor.state().tick;
  kill(seat == 0 ? ada : bo);
  pass(1s);
  CHECK(near(survivor.state().tick - tick, 60, 1));
  CHECK(survivor.state().players[seat].away);

  ScreensFixture& back = log_in({"--name", seat == 0 ? "ada" : "bo", "--join"});
  pass(1s);
  CHECK(back.engine.context.game().seat() == seat);
  CHECK(survivor.state().players[seat].is_flying());
  CHECK(recording_of(back).text() == recording_of(survivor).text());
  CHECK(recording_of(watcher).text() == recording_of(survivor).text());
}

TEST_CASE_METHOD(
    HostFixture,
    "a process that is stopped holds nobody up for a second, and follows once it goes on") {
  auto [ada, bo] = start_pair();
  const game::Seat seat = GENERATE(0U, 1U);
  ScreensFixture& other = seat == 0 ? bo : ada;
  const game::Ticks tick = other.state().tick;
  stopped = seat == 0 ? &ada : &bo;
  pass(1s);
  CHECK(other.state().tick > tick + 15);
  CHECK(other.state().players[seat].away);
  pass(3s);
  const game::Ticks later = other.state().tick;
  stopped = nullptr;
  pass(1s);
  CHECK(near(other.state().tick - later, 60, 1));
  CHECK(recording_of(ada).text() == recording_of(bo).text());
}

TEST_CASE_METHOD(HostFixture, "a new login takes over from one whose link has gone silent") {
  auto [ada, bo] = start_pair();
  const game::Seat seat = GENERATE(0U, 1U);
  ScreensFixture& old = seat == 0 ? ada : bo;
  old.link_silent = true;
  pass(3s);
  ScreensFixture& fresh = log_in({"--name", seat == 0 ? "ada" : "bo", "--join"});
  pass(1s);
  CHECK(fresh.state().players[seat].is_flying());
  CHECK(recording_of(fresh).text() == recording_of(seat == 0 ? bo : ada).text());
  old.link_silent = false;
  CHECK(screen_of(old).contains("taken up in another window"));
}

TEST_CASE_METHOD(HostFixture, "nobody can take a seat that is another's") {
  auto [ada, bo] = start_pair();
  CHECK(screen_of(log_in({"--name=cy", "--join", "ada"})).contains("That game is full"));
  CHECK(screen_of(log_in({"--name=bo", "--join"})).contains("playing that game in another window"));
  kill(bo);
  pass(1s);
  CHECK(screen_of(log_in({"--name=cy", "--join"})).contains("That game is full"));
  CHECK(screen_of(log_in({"--name=bo", "--join"}, 1001)).contains("That game is full"));
  CHECK(ada.state().players[1].away);
}

TEST_CASE_METHOD(HostFixture, "two windows of one name can play together") {
  ScreensFixture& first = log_in({"--name=ada", "--together"});
  ScreensFixture& second = log_in({"--name=ada", "--join"});
  pass(2s);
  CHECK(second.engine.context.game().seat() == 1);
  CHECK(first.state().players[1].is_flying());
}

TEST_CASE_METHOD(HostFixture,
                 "a pair's game is saved when both go, and either can resume it for both") {
  auto [ada, bo] = start_pair();
  type(bo, "f");
  pass(4s);
  ada.games().close();
  kill(ada);
  pass(1s);
  const std::string played = recording_of(bo).text();
  bo.games().close();
  const store::request::Save save = bo.saves().back();
  kill(bo);
  REQUIRE((save.is_pairs && save.has_points && save.replay == played));

  const auto resume = [&](std::string_view name) -> ScreensFixture& {
    ScreensFixture& process = log_in({"--name", name});
    const store::Recording saved = play_back(store::read_replay(played)).recording;
    process.reply(store::StorageSnapshot{{}, {saved.header()}, {}});
    type(process, " ");
    process.reply(saved);
    return process;
  };
  const bool ada_first = GENERATE(true, false);
  ScreensFixture& first = resume(ada_first ? "ada" : "bo");
  CHECK(screen_of(first).contains("is not here, but can rejoin"));
  ScreensFixture& second = resume(ada_first ? "bo" : "ada");
  CHECK(screen_of(second).contains("PAUSED"));
  CHECK(recording_of(second).text() == played);
  pass(1s);
  type(second, "p");
  pass(2s);
  CHECK(recording_of(first).text() == recording_of(second).text());
  CHECK(recording_of(first).text() != played);
}

TEST_CASE_METHOD(
    HostFixture,
    "either of a pair can end the game, both enter the same score, and they can play again") {
  auto [ada, bo] = start_pair();
  type(ada, "f");
  pass(4s);
  type(GENERATE(true, false) ? ada : bo, "psss\r");
  pass(2s);
  const store::request::Save first = ada.saves().back();
  const store::request::Save second = bo.saves().back();
  REQUIRE(first.scores.size() == 1);
  CHECK((first.scores == second.scores && first.replay == second.replay));
  CHECK(screen_of(bo).contains("CLASSIC TOGETHER"));
  type(bo, "\r");
  CHECK(screen_of(bo).contains("Waiting for ada"));
  CHECK(screen_of(log_in({"--name=cy", "--join"})).contains("That game is full"));
  type(ada, "\r");
  pass(2s);
  CHECK(near(ada.state().tick, 30, 5));
  CHECK(recording_of(ada).text() == recording_of(bo).text());
}

TEST_CASE_METHOD(HostFixture,
                 "a copy that goes out of step says so and leaves, and the game goes on") {
  auto [ada, bo] = start_pair();
  bo.engine.context.game().recording().step({});
  const game::Ticks tick = ada.state().tick;
  bo.saves();
  CHECK(screen_of(bo).contains("out of step"));
  CHECK(bo.saves().empty());
  CHECK(ada.state().tick > tick + 10);
}

TEST_CASE_METHOD(HostFixture, "whatever befalls a pair, all who are left hold the same game") {
  game::Random random{GENERATE(range(std::uint64_t{1}, std::uint64_t{7}))};
  auto [ada, bo] = start_pair();
  std::array players{&ada, &bo};
  for (int round = 0; round < 40; ++round) {
    const game::Seat seat = random.below(game::seat_count);
    constexpr std::array<std::string_view, 8> keys{"a", "d", " ", "s", "p", "\x1b[O", "f", ","};
    if (random.one_in(8)) {
      kill(*players[seat]);
      pass(random.below(200) * 1ms);
      players[seat] = &log_in({"--name", seat == 0 ? "ada" : "bo", "--join"});
    } else if (random.one_in(8)) {
      stopped = players[seat];
      pass(random.below(1500) * 1ms);
      stopped = nullptr;
    } else if (players[seat]->is_running()) {
      type(*players[seat], keys[random.below(keys.size())]);
    } else {
      type(*players[seat], "p");
    }
    pass(200ms + random.below(200) * 1ms);
    CAPTURE(round);
    REQUIRE((players[0]->games().is_shared() && players[1]->games().is_shared()));
    REQUIRE(recording_of(*players[0]).text() == recording_of(*players[1]).text());
  }
}

TEST_CASE("two at one keyboard each have their own keys, where the terminal reports releases") {
  ScreensFixture fixture;
  fixture.tap("TOGETHER");
  CHECK_FALSE(fixture.shows("TWO AT THIS KEYBOARD"));
  fixture.type("\x1b[?0u\x1b[?15u\x1b[32;1:3u");
  fixture.tap("TWO AT THIS KEYBOARD");
  const game::State before = fixture.state();
  fixture.type("\x1b[97u\x1b[C\x1b[13u");
  fixture.wait(200ms);
  fixture.type("\x1b[97;1:3u");
  const game::Length first_x = fixture.state().players[0].ship.x;
  const game::Length second_x = fixture.state().players[1].ship.x;
  CHECK((first_x < before.players[0].ship.x && second_x > before.players[1].ship.x));
  fixture.wait(200ms);
  CHECK(fixture.state().players[0].ship.x == first_x);
  CHECK(fixture.state().players[1].ship.x > second_x);
  CHECK(fixture.state().players[0].marksmanship.shots == 0);
  CHECK(fixture.state().players[1].marksmanship.shots > 0);
}

TEST_CASE_METHOD(HostFixture,
                 "a player who is out is told when they are back, and who is awaited") {
  auto [ada, bo] = start_pair("swarm");
  // An idle ship is soon hit, and one that is away cannot be.
  type(bo, "\x1b[O");
  for (LoopLimit limit; limit(ada.state().players[0].lives > 0);)
    pass(100ms);
  CHECK(screen_of(ada).contains("Waiting for bo, who has the last ship"));
  bo.tap("AWAY");
  pass(2s);
  CHECK(screen_of(ada).contains("ada is back at level " + std::to_string(ada.state().level + 1)));
}

TEST_CASE_METHOD(HostFixture, "a partner who sends nonsense loses the seat, and the game goes on") {
  ScreensFixture& ada = log_in({"--name=ada", "--together"});
  FakeNetwork other{folder};
  const live::ConnectionPointer bo = other.connect(to_hex(recording_of(ada).info().id));
  bo->unsent = to_text(live::Greeting{}) + to_text(live::Hello{live::Role::Play, "bo"});
  pass(2s);
  REQUIRE_FALSE(bo->closed);
  const game::Ticks tick = ada.state().tick;
  bo->unsent = GENERATE("\xff\n", "t 0 0 0\n");
  pass(1s);
  CHECK(bo->closed);
  CHECK(near(ada.state().tick - tick, 60, 1));
}
