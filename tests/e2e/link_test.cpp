#include "rig/pty_client.hpp"
#include "support/catch.hpp"

using namespace invaders::rig;

TEST_CASE("a terminal that never answers still plays, and gets its screen back") {
  PtyClient client{{.traits = {.answers = false}}};
  client.start_game();
  client.type("f");
  client.pass(3s);
  CHECK(client.hud("SCORE") > 0);
  CHECK_FALSE(client.shows("PAUSED"));
  client.type("\x03");
  CHECK(client.await_status() == 0);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("in a hiccup the game holds still and then plays on") {
  PtyClient client;
  client.start_game();
  client.type("ld");
  client.pass(100ms);
  const int before = client.ship_position();
  client.silence_link(true);
  client.pass(1500ms);
  client.type("s");
  client.silence_link(false);
  client.pass(300ms);
  // In all that time it would have reached the wall, at 155.
  CHECK(near(client.ship_position() - before, 22, 16));
  CHECK_FALSE(client.shows("PAUSED"));
}

TEST_CASE("after two silent seconds the game is paused, and blind keys do not undo that",
          "[sanitize]") {
  PtyClient client;
  client.start_game();
  client.silence_link(true);
  client.pass(2600ms);
  client.type("   ");
  client.silence_link(false);
  client.await("The link went quiet");
  client.pass(500ms);
  CHECK(client.shows("PAUSED"));
  client.type(" f");
  CHECK(client.until([&] { return client.hud("SCORE") > 0; }));
}

TEST_CASE("answers that are lost for good do not freeze the game") {
  PtyClient client;
  client.start_game();
  client.up.silent = true;
  client.await("PAUSED");
  client.up = Wire{{}};
  client.type("pf");
  CHECK(client.until([&] { return client.hud("SCORE") > 0; }));
}

TEST_CASE("paused, the game sends nothing and sleeps") {
  PtyClient client;
  client.start_game();
  client.type("p");
  client.await("PAUSED");
  REQUIRE(client.await_quiet());
  const std::pair before{client.transcript.size(), client.process->wake_ups()};
  client.pass(2500ms);
  CHECK(std::pair{client.transcript.size(), client.process->wake_ups()} == before);
}

TEST_CASE("XOFF holds the output for a DEC terminal, and is only a key elsewhere") {
  const bool dec = GENERATE(true, false);
  PtyClient client{{.environment = {{"TERM", dec ? "vt100" : "xterm-256color"}}}};
  client.start_game();
  client.type("\x13p");
  CHECK(client.until([&] { return client.shows("PAUSED"); }, dec ? 500ms : 15s) == !dec);
  client.type("\x11");
  client.await("PAUSED");
}
