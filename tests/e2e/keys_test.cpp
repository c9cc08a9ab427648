#include "invaders/game/random.hpp"
#include "rig/seat.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

namespace {

/// In half columns, once the ship has come to rest.
int resting_position(Seat& seat) {
  for (int before = -1; std::exchange(before, seat.ship_position()) != seat.ship_position();)
    seat.pass(200ms);
  return seat.ship_position();
}

} // namespace

TEST_CASE("without releases a tap is a short step, and fire does not stop a hold") {
  Seat seat;
  seat.await("no key-up");
  seat.start_game();
  const int start = seat.ship_position();
  seat.type(left_key);
  const int after_tap = resting_position(seat);
  CHECK(start - after_tap == 4);

  for (int repeat = 0; repeat < 5; ++repeat) {
    seat.type(right_key);
    seat.pass(33ms);
  }
  const int at_fire = seat.ship_position();
  seat.type(" ");
  CHECK(near(resting_position(seat) - at_fire, 24, 8));
}

TEST_CASE("with releases the ship runs from press to release, and lets go when focus leaves") {
  Seat seat{{.manners = {.key_releases = true}}};
  REQUIRE(seat.until(
      [&] { return contains(seat.transcript, "\x1b[>15u") && !seat.shows("no key-up"); }));
  seat.type("\x1b[32u\x1b[32;1:3u");
  seat.await("LIVES");
  seat.type("\x1b[D\x1b[32u");
  REQUIRE(seat.until([&] { return seat.ship_position() < 55; }));
  seat.type("\x1b[1;1:3D");
  CHECK(resting_position(seat) > 35);
  CHECK(seat.until([&] { return seat.hud("SCORE") > 0; }));

  seat.type("\x1b[C\x1b[O");
  seat.await("PAUSED");
  seat.type("\x1b[I\x1b[112u\x1b[112;1:3u");
  // A stuck key would take it to the wall at 155. By now a bomb may have put it back at the middle.
  seat.pass(1s);
  CHECK(resting_position(seat) <= 81);
}

TEST_CASE("a tap on the screen steers the ship there and fires", "[sanitize]") {
  Seat seat;
  seat.start_game();
  seat.type("\x1b[<0;24;20M\x1b[<0;24;20m");
  CHECK(resting_position(seat) == 2 * 24 - 1);
  CHECK(seat.until([&] { return seat.hud("SCORE") > 0; }));
}

TEST_CASE("floods of bytes neither stop the game nor take memory") {
  Seat seat;
  seat.start_game();
  seat.pass(100ms);
  const long memory_kib = seat.process->figure("status", "VmRSS:");
  game::Random random{1};
  std::string noise;
  while (noise.size() < 2'000'000)
    noise += static_cast<char>(random.between(0x80, 0xFF));
  seat.type("\x1b[200~" + std::string(2'000'000, 'q') + "\x1b[201~\x1b[" +
            std::string(2'000'000, ';') + "z" + noise + "f");
  seat.await("AUTO", 60s);
  CHECK(seat.process->figure("status", "VmRSS:") < memory_kib + 2048);
}
