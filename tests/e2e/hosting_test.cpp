#include "rig/data_folder.hpp"
#include "rig/manual.hpp"
#include "rig/ssh_server.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

#include <list>

using namespace invaders;
using namespace invaders::rig;

namespace {

std::string recipe(const std::string& section) {
  return test::replaced(examples_in("man/invaders-hosting.6", section).back(),
                        "/usr/local/bin/invaders", game_command()[0]);
}

std::string scores_on(const SshServer& server) {
  return run(game_command({"--scores"}), {{"HOME", server.home()}}).output;
}

} // namespace

TEST_CASE("the manual's public arcade lets several strangers play into one table") {
  const SshServer server{recipe("A PUBLIC ARCADE")};
  const Words stranger{
      "ssh",      "-F", server.client_settings(server.port()), "-o", "PubkeyAuthentication=no",
      "play@host"};
  std::list<PtyClient> clients;
  for (int visitor = 0; visitor < 4; ++visitor) {
    PtyClient& client = clients.emplace_back(ClientSpec{.command = stranger});
    client.score_once();
    client.type("\x1a");
    client.await("PAUSED");
  }
  PtyClient newcomer{{.command = stranger}};
  newcomer.await("QUIT");
  CHECK_FALSE(newcomer.shows("RESUME"));

  clients.back().hang_up();
  clients.pop_back();
  std::string name = "visitor 0";
  for (PtyClient& client : clients) {
    ++name.back();
    client.type(end_game_keys);
    client.await("Type your name");
    client.type(name + "\rq");
    CHECK(client.await_status() == 0);
  }
  for (const char* entry : {"visitor 1", "visitor 2", "visitor 3", "ANON"})
    CHECK(eventually([&] { return contains(scores_on(server), entry); }));
  CHECK_FALSE(std::filesystem::exists(server.home() + "/.local/share/invaders/players"));
}

TEST_CASE("a visitor of the public arcade gets the game, whatever they ask for") {
  const SshServer server{recipe("A PUBLIC ARCADE")};
  const std::string settings = server.client_settings(server.port());
  const Outcome command = run({"ssh", "-F", settings, "play@host", "touch ~/proof"});
  CHECK(contains(command.output, "must be a terminal"));
  CHECK_FALSE(std::filesystem::exists(server.home() + "/proof"));
  const Outcome tunnel = run({"ssh", "-F", settings, "-o", "ExitOnForwardFailure=yes", "-R",
                              server.home() + "/socket:" + server.home() + "/none", "play@host"});
  CHECK(contains(tunnel.output, "forwarding failed"));
}

TEST_CASE("the manual's lines for friends give each their own saved game") {
  const SshServer server;
  const TemporaryFolder keys;
  std::string lines;
  for (const char* name : {"ada", "bo"}) {
    run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", keys.path(name)});
    lines += test::replaced(test::replaced(recipe("FOR FRIENDS"), "NAME", name), "KEY",
                            read_file(keys.path(name) + ".pub"));
  }
  server.authorize(lines);
  const auto as = [&](const char* name) {
    return ClientSpec{.command = {"ssh", "-F", server.client_settings(server.port()), "-i",
                                  keys.path(name), "play@host"}};
  };
  PtyClient ada{as("ada")};
  ada.score_once();
  ada.type("p");
  ada.await("PAUSED");
  PtyClient bo{as("bo")};
  bo.score_once();
  PtyClient ada_again{as("ada")};
  ada_again.resume_game();
  CHECK(ada_again.hud("SCORE") == ada.hud("SCORE"));
  ada_again.type(end_game_keys);
  CHECK(ada_again.until([&] { return contains(scores_on(server), " ada"); }));
}
