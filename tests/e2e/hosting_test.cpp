#include "invaders/platform/storage/guests.hpp"
#include "invaders/platform/storage/saved_games.hpp"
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

TEST_CASE("the manual's arcade with no keys lets several strangers play into one table") {
  const SshServer server{recipe("WITH NO KEYS")};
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
  for (const char* entry : {"~visitor 1", "~visitor 2", "~visitor 3", "ANON"})
    CHECK(eventually([&] { return scores_on(server).contains(entry); }));
  CHECK_FALSE(std::filesystem::exists(server.home() + "/.local/share/invaders/players"));
}

TEST_CASE("a visitor of the public arcade gets no shell and no tunnel") {
  const SshServer server{recipe(GENERATE("A PUBLIC ARCADE", "WITH NO KEYS"))};
  server.authorize("");
  const std::string settings = server.client_settings(server.port());
  const Outcome command = run({"ssh", "-F", settings, "play@host", "touch ~/proof"});
  CHECK(command.output.contains("unknown command 'touch ~/proof'; try daily"));
  CHECK_FALSE(std::filesystem::exists(server.home() + "/proof"));
  const Outcome tunnel = run({"ssh", "-F", settings, "-o", "ExitOnForwardFailure=yes", "-R",
                              server.home() + "/socket:" + server.home() + "/none", "play@host"});
  CHECK(tunnel.output.contains("forwarding failed"));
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
  CHECK(ada_again.until([&] { return scores_on(server).contains(" ada"); }));
}

TEST_CASE("in the manual's public arcade a key is a lasting guest, who plays with a member by the "
          "fixed words") {
  const SshServer server{recipe("A PUBLIC ARCADE")};
  const TemporaryFolder keys;
  for (const char* name : {"ada", "guest", "other"})
    run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", keys.path(name)});
  server.authorize(test::replaced(test::replaced(recipe("FOR FRIENDS"), "NAME", "ada"), "KEY",
                                  read_file(keys.path("ada.pub"))));
  write_file(server.home() + "/.config/invaders/config", "club = The Basement\n");
  const auto ssh = [&](const char* key, const char* terminal, const std::string& command) {
    return Words{"ssh",       "-F",           server.client_settings(server.port()),
                 "-i",        keys.path(key), terminal,
                 "play@host", command};
  };
  const auto finish_with = [](PtyClient& client, long points) {
    client.score_once();
    REQUIRE(client.until([&] { return client.hud("SCORE") >= points; }));
    client.type("p" + std::string{end_game_keys});
    client.await("YOUR BEST");
    client.type("q");
    client.await_status();
  };
  const auto name_on_title = [](PtyClient& client) {
    client.await("Welcome, ~");
    const std::string text = client.screen.text();
    return text.substr(text.find("Welcome, ~") + 9, 7);
  };

  PtyClient guest{{.command = ssh("guest", "-t", "")}};
  const std::string name = name_on_title(guest);
  CHECK((guest.shows("The Basement") && guest.shows("@HOST listen |")));
  finish_with(guest, 10);
  PtyClient ada{{.command = ssh("ada", "-t", "")}};
  finish_with(ada,
              std::stol(guest.transcript.substr(guest.transcript.rfind("classic: ") + 9)) + 10);
  PtyClient guest_again{{.command = ssh("guest", "-t", "daily")}};
  guest_again.await("ada beat you in CLASSIC");
  CHECK(guest_again.shows("PLAY TODAY'S GAME"));
  PtyClient other{{.command = ssh("other", "-t", "")}};
  CHECK(name_on_title(other) != name);

  const std::string scores = run(ssh("guest", "-T", "scores")).output;
  CHECK(scores.find(" ada\n") < scores.find(" " + name + "\n"));
  const Outcome removal =
      run(game_command({"--remove-score", scores.substr(scores.find(" ada\n") - 16, 16)}),
          {{"HOME", server.home()}});
  CHECK(removal.output.contains("points by ada from CLASSIC"));
  CHECK((!scores_on(server).contains("ada") && scores_on(server).contains(name)));

  const Process listener{ssh("guest", "-T", "listen"), {}, -1, keys.path("sound.wav")};
  PtyClient opener{{.command = ssh("guest", "-t", "together")}};
  opener.await("Waiting for a partner");
  PtyClient partner{{.command = ssh("ada", "-t", "join " + name.substr(1))}};
  PtyClient watcher{{.command = ssh("other", "-t", "watch ada")}};
  CHECK(opener.until([&] {
    partner.pass(1ms);
    watcher.pass(1ms);
    return opener.shows("1 WATCHING") && watcher.shows("LIVES") &&
           read_file(keys.path("sound.wav")).size() > 10'000;
  }));
}

TEST_CASE("a club keeps the folders of a thousand guests, and those who have scored go last") {
  const TemporaryFolder folder;
  const std::string first = platform::guest_name(folder.path(), "first");
  write_file(platform::folder_for_player(folder.path(), first) / "totals", "");
  for (std::size_t count = 1; count < platform::most_guests; ++count)
    write_file(folder.path("players/%7e" + std::to_string(count) + "/key"), "");
  const std::string last = platform::guest_name(folder.path(), "last");
  CHECK(platform::list_folder(folder.path("players")).size() == platform::most_guests);
  CHECK(exists(platform::folder_for_player(folder.path(), first) / "totals"));
  // Another key with the same first syllables does not get the name.
  write_file(platform::folder_for_player(folder.path(), last) / "key", "another\n");
  const std::string longer = platform::guest_name(folder.path(), "last");
  CHECK((longer.starts_with(last) && longer != last));
}
