#include "rig/pty_client.hpp"
#include "rig/sound_server.hpp"
#include "support/catch.hpp"

#include <csignal>

using namespace invaders;
using namespace invaders::rig;

namespace {

ClientSpec heard_by(const SoundServer& server,
                    const Words& arguments = {"--seed", "1", "--music", "off"}) {
  return {.command = game_command(arguments), .environment = server.environment()};
}

void check_plays_on_and_quits(PtyClient& client) {
  client.type("f");
  CHECK(client.until([&] { return client.hud("SCORE") > 0; }));
  client.type("\x03");
  CHECK(client.await_status(3s) == 0);
  CHECK(is_empty(client.leftovers()));
  for (const char* noise : {"ALSA", "jack", "Jack", "Expression"})
    CHECK_FALSE(client.transcript.contains(noise));
}

/// When the bass notes begin, among other sounds: the level below 110 Hz jumps.
std::vector<double> beats_in(const test::Recording& tape) {
  std::vector<double> times;
  for (int step = 0; step * 0.01 + 0.1 < tape.length(); ++step) {
    const double time = step * 0.01;
    if (tape.strength(83, time, 0.04) > 0.11 && (times.empty() || time - times.back() > 0.12))
      times.push_back(time);
  }
  return times;
}

} // namespace

TEST_CASE("in a recording the march has four descending notes and the shot falls an octave") {
  const SoundServer server;
  PtyClient client{heard_by(server)};
  REQUIRE(client.until([&] { return server.is_playing(); }));
  client.start_game();
  const double start = server.position();
  client.pass(2s);
  const test::Recording march = server.since(start);
  std::vector<double> notes_hz;
  for (const double onset : march.onsets(0.1))
    notes_hz.push_back(march.pitch(onset, 0.11, 50, 200));
  notes_hz.resize(4);
  CAPTURE(notes_hz);
  CHECK(std::ranges::adjacent_find(notes_hz, [](double a, double b) { return b > 0.95 * a; }) ==
        notes_hz.end());
  CHECK(notes_hz.back() > 60);

  REQUIRE(client.until([&] { return server.since(server.position() - 0.03).peak() > 0.05; }));
  REQUIRE(client.until([&] { return server.since(server.position() - 0.03).peak() == 0; }));
  const double before_shot = server.position();
  client.type(" ");
  client.pass(400ms);
  const test::Recording shot = server.since(before_shot);
  const double onset = shot.onsets().at(0);
  CHECK(near(shot.pitch(onset, 0.01, 300, 1200), 850, 25));
  CHECK(near(shot.pitch(onset + 0.1, 0.015, 300, 1200), 440, 15));
}

TEST_CASE("in a recording the march quickens, and nothing clips") {
  const SoundServer server;
  PtyClient client{heard_by(server, {"--demo", "--seed", "1", "--volume", "100"})};
  client.await("DEMO");
  REQUIRE(client.until([&] { return client.hud("SCORE") > 750; }, 60s));
  const test::Recording tape = server.since(0);
  const std::vector<double> beats = beats_in(tape);
  REQUIRE(beats.size() > 20);
  CHECK(beats[5] - beats[1] > 1.6 * (beats.back() - beats[beats.size() - 5]));
  CHECK(near(tape.peak(), 0.7, 0.28));
}

TEST_CASE("the stream stops while muted or paused, and comes back", "[threads]") {
  const SoundServer server;
  PtyClient client{heard_by(server)};
  client.start_game();
  for (const char* key : {"m", "p"}) {
    REQUIRE(client.until([&] { return server.is_playing(); }));
    client.type(key);
    CHECK(client.until([&] { return !server.is_playing(); }));
    const double position = server.position();
    client.type(key);
    CHECK(client.until([&] { return server.since(position).peak() > 0.05; }));
  }
  check_plays_on_and_quits(client);
}

TEST_CASE("with no device the game says so and plays silently") {
  const TemporaryFolder folder;
  write_file(folder.path("alsa.conf"), "pcm.default { type nonsense }\n");
  PtyClient client{
      {.command = game_command(), .environment = {{"ALSA_CONFIG_PATH", folder.path("alsa.conf")}}}};
  client.await("no sound device");
  client.start_game();
  check_plays_on_and_quits(client);
}

TEST_CASE("a sound server that hangs or dies holds up neither play nor quitting", "[threads]") {
  const SoundServer server;
  const auto [signal, from_the_start] =
      GENERATE(std::pair{SIGSTOP, true}, std::pair{SIGSTOP, false}, std::pair{SIGKILL, false});
  if (from_the_start) server.signal(signal);
  PtyClient client{heard_by(server)};
  client.start_game();
  if (!from_the_start) REQUIRE(client.until([&] { return server.is_playing(); }));
  server.signal(signal);
  check_plays_on_and_quits(client);
}

TEST_CASE("the title screen plays music until N stops it") {
  const SoundServer server;
  PtyClient client{heard_by(server, {})};
  CHECK(client.until([&] { return server.since(0).peak() > 0.02; }));
  client.type("n");
  CHECK(client.until(
      [&] { return server.since(std::max(0.0, server.position() - 0.7)).peak() == 0; }));
}

TEST_CASE("paused with sound on, no thread wakes") {
  const SoundServer server;
  PtyClient client{heard_by(server)};
  client.start_game();
  REQUIRE(client.until([&] { return server.is_playing(); }));
  client.type("p");
  REQUIRE(client.until([&] { return !server.is_playing(); }));
  client.pass(1s);
  const long before = client.process->wake_ups();
  client.pass(2500ms);
  CHECK(client.process->wake_ups() == before);
}

TEST_CASE("under --sound off, Options says that the sound is off") {
  PtyClient client;
  client.await("QUIT");
  client.type("ssssss\r");
  client.await("SOUND       OFF");
}

TEST_CASE("in tmux the speakers are silent while the client comes over SSH") {
  const SoundServer server;
  const TemporaryFolder folder;
  Environment remote = server.environment();
  remote["SSH_CONNECTION"] = "192.0.2.1 1 192.0.2.2 22";
  PtyClient local{{.command = tmux_command(folder, game_command()[0] + " --demo"),
                   .environment = server.environment()}};
  REQUIRE(local.until([&] { return server.is_playing(); }));
  PtyClient visitor{
      {.command = {"tmux", "-S", folder.path("tmux"), "attach"}, .environment = remote}};
  visitor.await("DEMO");
  CHECK(local.until([&] { return !server.is_playing(); }));
}
