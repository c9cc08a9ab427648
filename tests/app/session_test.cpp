#include "support/sitting.hpp"

using namespace invaders;
using namespace invaders::app;
using namespace std::chrono_literals;
using test::Sitting;

namespace {

constexpr std::string_view escape = "\x1b[27u";
constexpr std::string_view down = "\x1b[B";

} // namespace

TEST_CASE_METHOD(Sitting, "one Space starts play, with the HUD on the top row") {
  CHECK(contains(screen(), "30 PTS"));
  type(" ");
  const std::string top_row = screen().substr(0, 80);
  for (const char* part : {"SCORE 0", "HI 0", "LEVEL 1", "LIVES 3"})
    CHECK(contains(top_row, part));
}

TEST_CASE_METHOD(Sitting, "a paused game stands still, sleeps and is silent") {
  type(" ");
  wait(1s);
  type(GENERATE(std::string_view{"P"}, escape, std::string_view{"\x1b[O"}));
  CHECK(contains(screen(), "PAUSED"));
  CHECK_FALSE(session.wake_at());
  CHECK_FALSE(session.is_audible());
  wait(60s);
  type("p");
  wait(1s);
  CHECK(state().tick == 120);
}

TEST_CASE_METHOD(Sitting, "in play Q asks first, and Ctrl-C does not") {
  type(" ");
  CHECK(type("\x03") == Request::Quit);
  CHECK(type("q") == Request::None);
  CHECK(contains(screen(), "Quit?"));
  CHECK(type("\x1b[113;1:2u") == Request::None);
  CHECK(type("Q") == Request::Quit);
}

TEST_CASE_METHOD(Sitting, "fire held from the last life does not skip the game-over screen") {
  type(" ");
  lose();
  for (int repeat = 0; repeat < 100; ++repeat) {
    type(" ");
    wait(100ms);
  }
  CHECK(contains(screen(), "GAME OVER"));
  const std::string best = "HI " + std::to_string(state().score);
  wait(400ms);
  type(" ");
  CHECK(contains(screen(), "SCORE 0"));
  CHECK(contains(screen(), best));
}

TEST_CASE_METHOD(Sitting, "keys typed blind while the link was silent do not end the pause") {
  type(" ");
  session.pause(PauseCause::SilentLink, now);
  wait(5s);
  session.on_link_restored(now);
  type("  \x1b[B ");
  CHECK(session.screen() == Screen::Paused);
  wait(1s);
  type(" ");
  CHECK(session.screen() == Screen::Playing);
}

TEST_CASE_METHOD(Sitting, "arrows, Enter and Esc reach the aids, the help and the way out") {
  type(" ");
  type(escape);
  type(std::string{down} + "\r\r" + std::string{down} + "\x1b[C" + std::string{escape});
  CHECK(contains(screen(), "AUTO LATCH"));
  while (!contains(screen(), "~ HELP"))
    type(down);
  type("\r\x1b[C");
  CHECK(contains(screen(), "HELP 2/"));
  type(escape);
  CHECK(type("\x1b[A\r") == Request::Quit);
}

TEST_CASE_METHOD(Sitting, "taps alone start, pause and leave a game") {
  tap("PLAY");
  tap("SCORE");
  CHECK(session.screen() == Screen::Paused);
  CHECK(tap("QUIT") == Request::Quit);
}

TEST_CASE_METHOD(Sitting, "a window that is too small pauses the game and says what it needs") {
  type(" ");
  session.on_resize(GENERATE(render::GridSize{79, 24}, render::GridSize{80, 22}), now);
  type("p ");
  wait(1s);
  CHECK(contains(screen(), "80x23"));
  session.on_resize({80, 23}, now);
  CHECK(contains(screen(), "CONTINUE"));
  CHECK(state().tick == 0);
}

TEST_CASE_METHOD(Sitting, "an idle title shows a demo, and Space still starts a game") {
  wait(Session::attract_after + 10s);
  CHECK(contains(screen(), "DEMO"));
  CHECK(state().score > 0);
  CHECK(channel.receive().empty());
  type(" ");
  CHECK(session.screen() == Screen::Playing);
  CHECK(contains(screen(), "HI 0"));
}

TEST_CASE_METHOD(Sitting, "every screen has an ASCII form") {
  const render::Look ascii{render::Glyphs::Ascii};
  for (const char* keys : {"", "?", "d", "? ", "p", "p"}) {
    type(keys);
    wait(1s);
    CHECK_FALSE(contains(screen(ascii), "~"));
  }
  lose();
  CHECK_FALSE(contains(screen(ascii), "~"));
}

TEST_CASE("the game's speed depends on neither the frame rate nor the rate of keys") {
  const std::string_view fps = GENERATE("60", "24", "1");
  const auto gap = GENERATE(1ms, 7ms, 300ms);
  Sitting sitting{{"--fps", fps}};
  sitting.type(" ");
  for (int key = 0; key < 2100ms / gap; ++key) {
    sitting.wait(gap);
    sitting.type(key % 2 == 0 ? "a" : "d");
  }
  CHECK(near(sitting.state().tick, 126.5, 0.5));
}

TEST_CASE("--fps caps frames, but a key is answered at once") {
  Sitting sitting{{"--fps", "15", "--seed", "1"}};
  sitting.type(" ");
  sitting.frames = 0;
  sitting.wait(1005ms);
  CHECK(sitting.frames == 15);
  sitting.type("a");
  CHECK(sitting.frames == 16);
  CHECK(sitting.state().ship.x == game::units(395));
}

TEST_CASE_METHOD(Sitting, "after a stall the game does not fast-forward") {
  type(" ");
  now += 30s;
  settle();
  CHECK(state().tick == 1);
}

TEST_CASE_METHOD(Sitting, "M mutes") {
  type(" ");
  CHECK(session.ambience().volume_percent == 80);
  type("m");
  CHECK(session.ambience().volume_percent == 0);
  CHECK_FALSE(session.is_audible());
}

TEST_CASE_METHOD(Sitting, "the mode, the ship and the players are chosen on the title screen") {
  CHECK_FALSE(contains(screen(), "SHIP"));
  type("sdsasd ");
  CHECK(state().setup ==
        game::Setup{game::Mode::Swarm, state().setup.seed, game::ShipKind::Gunship, 2});
  lose();
  for (const char* part : {"PLAYER 1", "PLAYER 2", "RANK: "})
    CHECK(contains(screen(), part));
}

TEST_CASE("between two players' turns there is a prompt") {
  Sitting sitting{{"--players", "2"}};
  sitting.type(" ");
  while (sitting.session.play()->match().turn() == 0)
    sitting.wait(1s);
  CHECK(contains(sitting.screen(), "GET READY, PLAYER 2"));
  sitting.wait(3s);
  CHECK_FALSE(contains(sitting.screen(), "GET READY"));
  CHECK(contains(sitting.screen(), " P2 "));
}

TEST_CASE_METHOD(Sitting, "the title has music, which N turns off, and classic has none") {
  CHECK(session.ambience().tension > 0);
  type("n");
  CHECK(session.ambience().tension == 0);
  type("n ");
  CHECK(session.ambience().tension == 0);
}

TEST_CASE_METHOD(Sitting, "the help has a page for each mode, and all of it fits 80x23") {
  session.on_resize({80, 23}, now);
  type("?");
  for (const char* title : {"KEYS", "CLASSIC", "SWARM", "REMIX", "ARCADE", "SHIPS"}) {
    const std::string page = screen({render::Glyphs::Ascii});
    CHECK(contains(page, title));
    CHECK(contains(page.substr(page.find("BACK")), "+---"));
    type(" ");
  }
}

TEST_CASE("a caught power-up has a timer in the HUD") {
  Sitting sitting{{"--demo", "--mode", "remix", "--seed", "1"}};
  while (!sitting.state().ship.has(game::Boost::Shield))
    sitting.wait(100ms);
  CHECK(contains(sitting.screen().substr(0, 80), "SHIELD 7"));
  sitting.wait(1s);
  CHECK(contains(sitting.screen().substr(0, 80), "SHIELD 6"));
}
