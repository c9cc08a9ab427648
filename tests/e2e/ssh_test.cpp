#include "rig/manual.hpp"
#include "rig/pty_client.hpp"
#include "rig/relay.hpp"
#include "rig/sound_server.hpp"
#include "rig/ssh_server.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::rig;

TEST_CASE("the game plays through ssh on a slow link, with a TERM that the server lacks") {
  const SshServer server;
  const Relay relay{server.port(), {50ms, 64}};
  PtyClient client{{.command = server.ssh(relay.port(), "invaders --seed 1"),
                    .environment = {{"TERM", "xterm-unheard-of"}}}};
  client.await("ssh HOST invaders --listen |");
  client.start_game();
  client.type("f");
  CHECK(client.until([&] { return client.hud("SCORE") > 0; }));
  CHECK(client.shows("█████"));
  client.type("qq");
  CHECK(client.await_status() == 0);
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("the game plays inside tmux through ssh, above the status line") {
  const SshServer server;
  PtyClient client{{.command = server.ssh(server.port(), "tmux -u -S ~/tmux -f /dev/null new " +
                                                             game_command()[0] +
                                                             " \\; set destroy-unattached on")}};
  client.start_game();
  const int start = client.ship_position();
  client.type(",f");
  CHECK(
      client.until([&] { return client.hud("SCORE") > 0 && client.ship_position() == start - 2; }));
  client.type("qq");
  CHECK(client.await_status() == 0);
}

TEST_CASE("a remote player does not set off the server's speakers") {
  const SoundServer speakers;
  const SshServer server;
  write_file(server.home() + "/.asoundrc", "pcm.!default { type pulse; server \"" +
                                               speakers.environment()["PULSE_SERVER"] + "\" }\n");
  const bool asked = GENERATE(false, true);
  PtyClient client{{.command = server.ssh(server.port(), asked ? "invaders --demo --sound on"
                                                               : "invaders --demo")}};
  client.await("DEMO");
  CHECK(client.until([&] { return speakers.since(0).peak() > 0; }, asked ? 15s : 2s) == asked);
}

TEST_CASE("the manual's recipe forwards sound that does not starve at 100 ms round trip") {
  const Words recipe = examples_in("man/invaders.6", "FORWARDED SOUND");
  REQUIRE(recipe.size() == 2);
  const SoundServer headphones{
      GENERATE(SoundServer::Kind::PulseAudio, SoundServer::Kind::PipeWire)};
  const SshServer server;
  const Relay relay{server.port(), {100ms}};
  REQUIRE(run({"sh", "-ec", recipe[0]}, {{"HOME", server.home()}}).status == 0);
  const std::string use_test_server = "ssh() { echo $S >" + server.home() +
                                      "/socket; command ssh -F " +
                                      server.client_settings(relay.port()) + " \"$@\"; }\n";
  PtyClient client{{.command = {"sh", "-ec", use_test_server + recipe[1]},
                    .environment = headphones.environment()}};
  REQUIRE(client.until([&] { return headphones.is_playing(); }));

  std::string socket = read_file(server.home() + "/socket");
  socket.pop_back();
  using std::filesystem::perms;
  CHECK(std::filesystem::status(socket).permissions() == (perms::owner_read | perms::owner_write));

  client.start_game();
  client.type("la");
  client.pass(600ms); // For the title's music to end.
  // A starved stream breaks notes up, or stretches the time between them, all the time. A busy
  // machine does so now and then.
  const auto keeps_time = [&] {
    const double start = headphones.position();
    client.pass(4s);
    const std::vector<double> beats = headphones.since(start).onsets(0.005);
    return beats.size() >= 7 && near((beats[6] - beats[1]) / 5, 25.0 / 60, 0.02);
  };
  bool kept_time = false;
  for (int tries = 0; tries < 3 && !kept_time; ++tries)
    kept_time = keeps_time();
  CHECK(kept_time);

  client.type("qq");
  CHECK(client.await_status() == 0);
  CHECK_FALSE(std::filesystem::exists(socket));
}

TEST_CASE("--diagnose names the shared memory that keeps forwarded sound silent") {
  const SoundServer headphones{SoundServer::Kind::PulseAudioWithSharedMemory};
  const SshServer server;
  const std::string socket = server.home() + "/sound";
  Words command = server.ssh(server.port(), "PULSE_SERVER=unix:" + socket + " invaders --diagnose");
  command.insert(command.begin() + 1, {"-R", socket + ":" + headphones.folder() + "/pulse/native"});
  PtyClient client{{.command = command}};
  client.await("enable-shm=no");
}
