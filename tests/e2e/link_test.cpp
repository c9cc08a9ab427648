#include "rig/seat.hpp"
#include "support/catch.hpp"

using namespace invaders::rig;

TEST_CASE("a terminal that never answers still plays, and gets its screen back") {
  Seat seat{{.manners = {.answers = false}}};
  seat.start_game();
  seat.type("f");
  seat.pass(3s);
  CHECK(seat.hud("SCORE") > 0);
  CHECK_FALSE(seat.shows("PAUSED"));
  seat.type("\x03");
  CHECK(seat.await_status() == 0);
  CHECK(is_empty(seat.leftovers()));
}

TEST_CASE("in a hiccup the game holds still and then plays on") {
  Seat seat;
  seat.start_game();
  seat.type("ld");
  seat.pass(100ms);
  const int before = seat.ship_position();
  seat.silence_link(true);
  seat.pass(1500ms);
  seat.type("s");
  seat.silence_link(false);
  seat.pass(300ms);
  // In all that time it would have reached the wall, at 155.
  CHECK(near(seat.ship_position() - before, 22, 16));
  CHECK_FALSE(seat.shows("PAUSED"));
}

TEST_CASE("after two silent seconds the game is paused, and blind keys do not undo that",
          "[sanitize]") {
  Seat seat;
  seat.start_game();
  seat.silence_link(true);
  seat.pass(2600ms);
  seat.type("   ");
  seat.silence_link(false);
  seat.await("The link went quiet");
  seat.pass(500ms);
  CHECK(seat.shows("PAUSED"));
  seat.type(" f");
  CHECK(seat.until([&] { return seat.hud("SCORE") > 0; }));
}

TEST_CASE("answers that are lost for good do not freeze the game") {
  Seat seat;
  seat.start_game();
  seat.up.silent = true;
  seat.await("PAUSED");
  seat.up = Wire{{}};
  seat.type("pf");
  CHECK(seat.until([&] { return seat.hud("SCORE") > 0; }));
}

TEST_CASE("paused, the game sends nothing and sleeps") {
  Seat seat;
  seat.start_game();
  seat.type("p");
  seat.await("PAUSED");
  REQUIRE(seat.await_quiet());
  const std::pair before{seat.transcript.size(), seat.process->wake_ups()};
  seat.pass(2500ms);
  CHECK(std::pair{seat.transcript.size(), seat.process->wake_ups()} == before);
}

TEST_CASE("XOFF holds the output for a DEC terminal, and is only a key elsewhere") {
  const bool dec = GENERATE(true, false);
  Seat seat{{.environment = {{"TERM", dec ? "vt100" : "xterm-256color"}}}};
  seat.start_game();
  seat.type("\x13p");
  CHECK(seat.until([&] { return seat.shows("PAUSED"); }, dec ? 500ms : 15s) == !dec);
  seat.type("\x11");
  seat.await("PAUSED");
}
