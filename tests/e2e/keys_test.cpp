#include "invaders/game/random.hpp"
#include "rig/pty_client.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

namespace {

/// In half columns, once the ship has come to rest.
int resting_position(PtyClient& client) {
  for (int before = -1; std::exchange(before, client.ship_position()) != client.ship_position();)
    client.pass(200ms);
  return client.ship_position();
}

} // namespace

TEST_CASE("by default a tap glides, and a step key moves one column") {
  PtyClient client;
  client.start_game();
  const int start = client.ship_position();
  client.type(",");
  const int after_step = resting_position(client);
  CHECK(start - after_step == 2);
  client.type(right_key);
  CHECK(near(resting_position(client) - after_step, 30, 16));
}

TEST_CASE("under --keys hold a tap is a short step, and fire does not stop a hold") {
  PtyClient client{{.command = game_command({"--keys", "hold"})}};
  client.await("let go");
  client.start_game();
  const int start = client.ship_position();
  client.type(left_key);
  const int after_tap = resting_position(client);
  CHECK(start - after_tap == 4);

  for (int repeat = 0; repeat < 5; ++repeat) {
    client.type(right_key);
    client.pass(33ms);
  }
  const int at_fire = client.ship_position();
  client.type(" ");
  CHECK(near(resting_position(client) - at_fire, 24, 8));
}

TEST_CASE("two at one keyboard fly to opposite walls at once") {
  PtyClient client{{.traits = {.key_releases = true}}};
  REQUIRE(client.until(
      [&] { return client.transcript.contains("\x1b[>15u") && !client.shows("let go"); }));
  client.type("\x1b[115u\x1b[115;1:3ussss\r");
  client.await("TWO AT THIS KEYBOARD");
  client.type("s\r");
  client.await("Enter");
  const auto has_ship_at = [&](int column) {
    return client.screen.cell({column, 22}).glyph != U' ';
  };
  REQUIRE_FALSE((has_ship_at(3) || has_ship_at(76)));
  client.type("\x1b[97u\x1b[C");
  CHECK(client.until([&] { return has_ship_at(3) && has_ship_at(76); }));
}

TEST_CASE("with releases the ship runs from press to release, and lets go when focus leaves") {
  PtyClient client{{.traits = {.key_releases = true}}};
  REQUIRE(client.until(
      [&] { return client.transcript.contains("\x1b[>15u") && !client.shows("let go"); }));
  client.type("\x1b[32u\x1b[32;1:3u");
  client.await("LIVES");
  client.type("\x1b[D\x1b[32u");
  REQUIRE(client.until([&] { return client.ship_position() < 55; }));
  client.type("\x1b[1;1:3D");
  CHECK(resting_position(client) > 35);
  CHECK(client.until([&] { return client.hud("SCORE") > 0; }));

  client.type("\x1b[C\x1b[O");
  client.await("PAUSED");
  client.type("\x1b[I\x1b[112u\x1b[112;1:3u");
  // A stuck key would take it to the wall at 155. By now a bomb may have put it back at the middle.
  client.pass(1s);
  CHECK(resting_position(client) <= 81);
}

TEST_CASE("a tap on the screen steers the ship there and fires", "[sanitize]") {
  PtyClient client;
  client.start_game();
  client.type("\x1b[<0;24;20M\x1b[<0;24;20m");
  CHECK(resting_position(client) == 2 * 24 - 1);
  CHECK(client.until([&] { return client.hud("SCORE") > 0; }));
}

TEST_CASE("floods of bytes neither stop the game nor take memory") {
  PtyClient client;
  client.start_game();
  client.pass(100ms);
  const long memory_kib = client.process->figure("status", "VmRSS:");
  game::Random random{1};
  std::string noise;
  while (noise.size() < 2'000'000) {
    // 0xCE to 0xE0 begin the letters from Greek to Thai, which are keys.
    const int byte = random.between(0x80, 0xFF);
    if (byte < 0xCE || byte > 0xE0) noise += static_cast<char>(byte);
  }
  client.type("\x1b[200~" + std::string(2'000'000, 'q') + "\x1b[201~\x1b[" +
              std::string(2'000'000, ';') + "z" + noise + "f");
  client.await("AUTO", 60s);
  CHECK(client.process->figure("status", "VmRSS:") < memory_kib + 2048);
}
