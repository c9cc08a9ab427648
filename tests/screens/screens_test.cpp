#include "support/recordings.hpp"
#include "support/screens_fixture.hpp"

using namespace invaders;
using namespace invaders::screens;
using namespace std::chrono_literals;
using test::ScreensFixture;

namespace {

constexpr std::string_view escape = "\x1b[27u";
constexpr std::string_view down = "\x1b[B";

} // namespace

TEST_CASE_METHOD(ScreensFixture, "one Space starts play, with the HUD on the top row") {
  CHECK(screen().contains("30 PTS"));
  type(" ");
  const std::string top_row = screen().substr(0, 80);
  for (const char* part : {"SCORE 0", "HI 0", "LEVEL 1", "LIVES 3"})
    CHECK(top_row.contains(part));
}

TEST_CASE_METHOD(ScreensFixture, "a paused game stands still, sleeps and is silent") {
  type(" ");
  wait(1s);
  type(GENERATE(std::string_view{"P"}, escape, std::string_view{"\x1b[O"}));
  CHECK(screen().contains("PAUSED"));
  CHECK_FALSE(engine.wake_at(now));
  CHECK_FALSE(engine.screens.is_audible());
  wait(60s);
  type("p");
  wait(1s);
  CHECK(state().tick == 120);
}

TEST_CASE_METHOD(ScreensFixture, "in play Q asks first, and Ctrl-C does not") {
  type(" ");
  CHECK(type("\x03") == Request::Quit);
  CHECK(type("q") == Request::None);
  CHECK(screen().contains("Quit?"));
  CHECK(type("\x1b[113;1:2u") == Request::None);
  CHECK(type("Q") == Request::Quit);
}

TEST_CASE_METHOD(ScreensFixture,
                 "fire held from the last life does not skip the game-over screen") {
  type(" ");
  lose();
  for (int repeat = 0; repeat < 100; ++repeat) {
    type(" ");
    wait(100ms);
  }
  CHECK(screen().contains("GAME OVER"));
  const std::string best = "HI " + std::to_string(state().players[0].score);
  wait(400ms);
  type(" ");
  wait(input::repeats::longest_interval);
  CHECK(screen().contains("SCORE 0"));
  CHECK(screen().contains(best));
}

TEST_CASE_METHOD(ScreensFixture, "arrows, Enter and Esc reach the aids, the help and the way out") {
  type(" ");
  type(escape);
  type(std::string{down} + "\r\r" + std::string{down} + "\x1b[D" + std::string{escape});
  CHECK(screen().contains("AUTO LATCH"));
  wait_until([this] { return shows("~ HELP"); }, down);
  type("\r\x1b[C");
  CHECK(screen().contains("HELP 2/"));
  type(escape);
  CHECK(type("\x1b[A\r") == Request::Quit);
}

TEST_CASE_METHOD(ScreensFixture, "taps alone start, pause and leave a game") {
  tap("PLAY");
  tap("SCORE");
  CHECK(shows("PAUSED"));
  CHECK(tap("QUIT") == Request::Quit);
}

TEST_CASE_METHOD(ScreensFixture,
                 "a window that is too small pauses the game and says what it needs") {
  type(" ");
  resize(GENERATE(render::GridSize{79, 24}, render::GridSize{80, 22}));
  type("p");
  wait(1s);
  CHECK(screen().contains("80x23"));
  resize({80, 23});
  CHECK(screen().contains("CONTINUE"));
  CHECK(state().tick == 0);
}

TEST_CASE_METHOD(ScreensFixture, "an idle title shows a demo, and Space still starts a game") {
  wait(15s + 10s);
  CHECK(screen().contains("DEMO"));
  CHECK(state().players[0].score > 0);
  CHECK(channel.receive().empty());
  type(" ");
  CHECK(engine.screens.top().reporting() == display::Reporting::Keys);
  CHECK(screen().contains("HI 0"));
}

TEST_CASE_METHOD(ScreensFixture, "help in play stops the game, and closes to the pause") {
  type(" ");
  wait(1s);
  type("?");
  const game::Ticks tick = state().tick;
  wait(2s);
  CHECK(shows("HELP 1"));
  type(escape);
  CHECK(shows("PAUSED"));
  CHECK(state().tick == tick);
}

TEST_CASE("every screen has an ASCII form") {
  ScreensFixture fixture{{"--ascii", "--kiosk", "--players=2"}};
  const auto check = [&](std::string_view keys, std::string_view sign) {
    fixture.type(keys);
    fixture.wait_until([&] { return fixture.shows(sign); });
    CAPTURE(fixture.screen());
    // What has no ASCII form becomes a question mark.
    const std::string text =
        test::replaced(test::replaced(fixture.screen(), "? help", ""), "?  ", "");
    CHECK(text.find_first_of("~?") == std::string::npos);
  };
  check("", "30 PTS");
  check("", "DEMO");
  check("p?", "HELP 1");
  check("d", "HELP 2");
  check("?sss", "Next game");
  check("s\r", "YOUR BESTS");
  check("psssss\r", "Nobody is playing");
  check("pssssss\r", "AUTOFIRE");
  check("wwww\r", "KEYS: AUTO");
  check("ps\r", "LAYOUT");
  check("pfp ", "LIVES");
  check("p", "PAUSED");
  check("p", "GET READY, PLAYER 2");
  check("psss\r", "Type your name");
  check("\r", "PLAY AGAIN");
  fixture.resize({40, 10});
  check("", "Needs");

  ScreensFixture replay{{"--ascii"}, store::read_replay(test::perfect_game({}, 30).text())};
  CHECK(replay.shows("REPLAY < x1 >"));
}

TEST_CASE("the game's speed depends on neither the frame rate nor the rate of keys") {
  const std::string_view fps = GENERATE("60", "24", "1");
  const auto gap = GENERATE(1ms, 7ms, 300ms);
  ScreensFixture fixture{{"--fps", fps}};
  fixture.type(" ");
  for (int key = 0; key < 2100ms / gap; ++key) {
    fixture.wait(gap);
    fixture.type(key % 2 == 0 ? "a" : "d");
  }
  CHECK(near(fixture.state().tick, 126.5, 0.5));
}

TEST_CASE("--fps caps frames, but a key is answered at once") {
  ScreensFixture fixture{{"--fps", "15", "--seed", "1"}};
  fixture.type(" ");
  fixture.device.frames = 0;
  fixture.wait(1005ms);
  CHECK(fixture.device.frames == 15);
  fixture.type("a");
  CHECK(fixture.device.frames == 16);
  CHECK(fixture.state().players[0].ship.x == game::units(395));
}

TEST_CASE_METHOD(ScreensFixture, "after a stall the game does not fast-forward") {
  type(" ");
  now += 30s;
  settle();
  CHECK(state().tick == 1);
}

TEST_CASE_METHOD(ScreensFixture, "M mutes") {
  type(" ");
  CHECK(engine.screens.ambience().volume_percent == 80);
  type("m");
  CHECK(engine.screens.ambience().volume_percent == 0);
  CHECK_FALSE(engine.screens.is_audible());
}

TEST_CASE_METHOD(ScreensFixture,
                 "the mode, the ship and the players are chosen on the title screen") {
  CHECK_FALSE(screen().contains("SHIP"));
  type("sdsasd ");
  CHECK(state().setup ==
        game::Setup{game::Mode::Swarm, state().setup.seed, game::ShipKind::Gunship, 2});
  lose();
  for (const char* part : {"PLAYER 1", "PLAYER 2", "RANK: "})
    CHECK(screen().contains(part));
}

TEST_CASE("between two players' turns there is a prompt") {
  ScreensFixture fixture{{"--players", "2"}};
  fixture.type(" ");
  fixture.wait_until([&] { return fixture.engine.context.game().match().turn() == 1; });
  CHECK(fixture.screen().contains("GET READY, PLAYER 2"));
  fixture.wait(3s);
  CHECK_FALSE(fixture.screen().contains("GET READY"));
  CHECK(fixture.screen().contains(" P2 "));
}

TEST_CASE_METHOD(ScreensFixture, "the title has music, which N turns off, and classic has none") {
  CHECK(engine.screens.ambience().tension > 0);
  type("n");
  CHECK(engine.screens.ambience().tension == 0);
  type("n ");
  CHECK(engine.screens.ambience().tension == 0);
}

TEST_CASE_METHOD(ScreensFixture, "the help has a page for each mode, and all of it fits 80x23") {
  resize({80, 23});
  type("g?");
  for (const char* title : {"KEYS", "CLASSIC", "SWARM", "REMIX", "ARCADE", "SHIPS", "POWER-UPS"}) {
    const std::string page = screen();
    CHECK(page.contains(title));
    CHECK(page.substr(page.find("BACK")).contains("+---"));
    type(" ");
  }
}

TEST_CASE("a caught power-up has a timer in the HUD") {
  ScreensFixture fixture{{"--demo", "--mode", "remix", "--seed", "1"}};
  fixture.wait_until([&] { return fixture.state().players[0].ship.has(game::Boost::Shield); });
  CHECK(fixture.screen().substr(0, 80).contains("SHIELD 7"));
  fixture.wait(1s);
  CHECK(fixture.screen().substr(0, 80).contains("SHIELD 6"));
}
