#include "invaders/bot/expert.hpp"
#include "invaders/platform/sockets/socket_network.hpp"
#include "invaders/play/session.hpp"
#include "invaders/play/simulate.hpp"
#include "rig/data_folder.hpp"
#include "rig/relay.hpp"
#include "rig/ssh_server.hpp"
#include "support/catch.hpp"

#include <csignal>

#include <sys/stat.h>

using namespace invaders;
using namespace invaders::rig;

namespace {

/// A bot at a terminal with key releases, logged in through a link of its own.
struct RemoteBot {
  RemoteBot(const SshServer& server, const DataFolder& data, const std::string& name, LinkSpec link,
            const std::string& task)
      : relay{server.port(), link},
        client{{.command = server.ssh(relay.port(), "echo $$ >" + data.path(name + ".pid") +
                                                        "; exec invaders --autofire --data-dir " +
                                                        data.path() + " --record " +
                                                        data.path(name + ".replay") + " --name " +
                                                        name + ' ' + task),
                .traits = {.key_releases = true}}} {}

  void steer(game::Direction direction) {
    const auto letter = [](game::Direction way) {
      return way == game::Direction::Left ? "D" : "C";
    };
    if (direction == held) return;
    if (held != game::Direction::None) client.type(std::string{"\x1b[1;1:3"} + letter(held));
    if (direction != game::Direction::None) client.type(std::string{"\x1b["} + letter(direction));
    held = direction;
  }

  Relay relay;
  PtyClient client;
  bot::Expert expert;
  game::Direction held = game::Direction::None;
};

/// Two bots, who see their game through a copy that this process follows as a watcher.
struct RemotePair {
  static constexpr std::array<const char*, 2> names{"ada", "bo"};

  RemotePair() {
    log_in(0, "--together");
    bots[0]->client.await("Waiting for a partner", 60s);
    const store::GameInfo info{.setup = {}, .id = from_hex(network.names().at(0)).value()};
    auto source = std::make_unique<play::Session>(network, info, play::Entry::Watch, "cy", nullptr);
    session = source.get();
    copy.emplace(store::Recording{info}, std::move(source), game::ticks_per_second);
    log_in(1, "--join");
  }

  void log_in(game::Seat seat, const std::string& task) {
    bots[seat].emplace(server, data, names[seat], seat == 1 ? LinkSpec{200ms, 64} : LinkSpec{},
                       task);
  }

  void play_until(const std::function<bool()>& done) {
    for (const Instant deadline = now() + 60s; !done();) {
      if (now() > deadline || !session->failure().empty())
        FAIL(session->failure() << '\n'
                                << bots[0]->client.screen.text() << bots[1]->client.screen.text());
      std::vector<platform::Watch> watches;
      network.flush();
      network.add_watches(watches);
      platform::wait_for(watches, now());
      network.receive(watches);
      const game::Ticks before = tick();
      session->exchange(*copy, {}, now());
      for (game::Seat seat = 0; seat < game::seat_count; ++seat) {
        if (tick() != before && copy->state().setup.together)
          bots[seat]->steer(bots[seat]->expert.play({copy->state(), seat}).steer);
        bots[seat]->client.pass(1ms);
      }
    }
  }

  /// Until that seat is away or back, and the game has gone on for a second if anyone can play it.
  void play_with(game::Seat seat, bool present) {
    play_until([&] {
      return (session->status().members[seat].presence == live::Presence::Present) == present;
    });
    const game::Ticks from = tick();
    play_until([&] {
      return tick() > from + 60 ||
             (!present && copy->state().players[game::partner_of(seat)].lives == 0);
    });
  }

  [[nodiscard]] game::Ticks tick() const { return copy->match().tick(); }

  SshServer server;
  DataFolder data;
  platform::SocketNetwork network{platform::Path{data.path()}};
  std::array<std::optional<RemoteBot>, 2> bots;
  std::optional<play::Game> copy;
  play::Session* session = nullptr;
};

void start_pair(PtyClient& first, PtyClient& second) {
  first.await("LIVES");
  second.await("LIVES");
  REQUIRE(first.until([&] {
    second.pass(1ms);
    return first.hud("SCORE") > 0;
  }));
}

} // namespace

TEST_CASE_METHOD(
    RemotePair,
    "two bots play through ssh, lose their links and their processes, and end on one hash") {
  play_with(1, true);
  for (game::Seat seat = 0; seat < game::seat_count; ++seat) {
    CAPTURE(seat);
    bots[seat]->relay.silent = true;
    play_with(seat, false);
    bots[seat]->relay.silent = false;
    bots[seat]->client.type("s");
    play_with(seat, true);
  }
  // The leader first, and then the partner that has become the leader.
  for (game::Seat seat = 0; seat < game::seat_count; ++seat) {
    CAPTURE(seat);
    kill(std::stoi(read_file(data.path(std::string{names[seat]} + ".pid"))), SIGKILL);
    play_with(seat, false);
    log_in(seat, "");
    play_until([&] { return bots[seat]->client.shows("RESUME"); });
    bots[seat]->client.type(" ");
    play_with(seat, true);
  }
  for (std::optional<RemoteBot>& bot : bots)
    bot->steer(game::Direction::None);
  bots[1]->client.type("p" + std::string{end_game_keys});
  play_until([&] {
    return copy->is_over() && bots[0]->client.shows("PLAY AGAIN") &&
           bots[1]->client.shows("PLAY AGAIN");
  });
  for (std::optional<RemoteBot>& bot : bots) {
    bot->client.type("q");
    CHECK(bot->client.await_status() == 0);
  }

  const std::vector<store::Score> scores = data.scores().book.all();
  REQUIRE(scores.size() == 1);
  CHECK((scores[0].table.together && scores[0].name == "ada & bo"));
  for (const std::string& file :
       {data.path("ada.replay"), data.path("bo.replay"), to_hex(scores[0].game_id)})
    CHECK(run(game_command({"--data-dir", data.path(), "--verify", file})).output ==
          play::summary(copy->recording()) + '\n');
  CHECK(platform::list_folder(data.path("pairs")) ==
        std::vector<platform::Path>{data.path("pairs/lock")});
  CHECK(network.names().empty());
}

TEST_CASE("when both of a pair are killed, their game is saved and their socket is cleared",
          "[sanitize]") {
  const DataFolder data;
  PtyClient ada{data.client("ada", {"--together", "--autofire"})};
  PtyClient bo{data.client("bo", {"--join"})};
  start_pair(ada, bo);
  bo.type("p");
  ada.await("Paused by bo");
  const std::string file = data.path(
      "pairs/" + platform::SocketNetwork{platform::Path{data.path()}}.names().at(0) + ".replay");
  REQUIRE(ada.until([&] {
    return read_file(file).contains("score " + std::to_string(ada.hud("SCORE")) + '\n');
  }));
  for (PtyClient* client : {&bo, &ada}) {
    client->process->signal(SIGKILL);
    client->await_status();
  }
  PtyClient cy{data.client("cy", {"--watch"})};
  cy.await("no longer running");
  PtyClient ada_again{data.client("ada")};
  ada_again.resume_game();
  CHECK(ada_again.hud("SCORE") == ada.hud("SCORE"));
  cy.await("Paused by ada");
}

TEST_CASE(
    "a data folder whose path is too long for a socket is named, and a game for one still plays") {
  const TemporaryFolder folder;
  const std::string path = folder.path(std::string(100, 'x'));
  for (const char* task : {"--together", "--join", "--watch", "--listen"}) {
    const Outcome outcome = run(game_command({task, "--data-dir", path}));
    CHECK((outcome.status == 1 && outcome.output.contains("too long for a socket")));
  }
  PtyClient client{{.command = game_command({"--sound=off", "--data-dir", path})}};
  client.await("QUIT");
  client.type("sssss\r");
  client.await("too long for a socket");
  client.type("p");
  client.score_once();
}

TEST_CASE("a listener waits for a game, writes its sound as WAV, and ends with its reader",
          "[sanitize]") {
  const DataFolder data;
  const std::string listen = game_command()[0] + " --listen --name=ada --data-dir=" + data.path();
  Process listener{{"sh", "-c", listen + " | head -c 60044 >" + data.path("sound.wav")}, {}, -1};
  PtyClient ada{data.client("ada")};
  ada.score_once();
  REQUIRE(ada.until([&] { return listener.status().has_value(); }));
  const std::string sound = read_file(data.path("sound.wav"));
  REQUIRE(sound.size() == 60'044);
  CHECK(sound.substr(0, 4) + sound.substr(8, 8) + sound.substr(36, 4) == "RIFFWAVEfmt data");
  CHECK(std::ranges::count(sound, '\0') < 50'000);
  CHECK_FALSE(ada.shows("WATCHING"));

  PtyClient terminal{{.command = game_command({"--listen"})}};
  CHECK(terminal.await_status() == 2);
  CHECK(terminal.transcript.contains("pipe it into a player"));
}

TEST_CASE("two Unix accounts play in a folder that their group shares, and neither can take the "
          "other's seat") {
  if (geteuid() != 0) {
    WARN("Skipped: only root can be two accounts.");
    return;
  }
  const DataFolder data;
  const TemporaryFolder programs;
  std::filesystem::copy_file(game_command()[0], programs.path("invaders"));
  REQUIRE((chmod(programs.path().c_str(), 0755) == 0 &&
           chown(data.path().c_str(), 0, 64'000) == 0 && chmod(data.path().c_str(), 02770) == 0));
  const auto as = [&](int account, const std::string& name, const std::string& task) {
    const std::string id = std::to_string(account);
    return ClientSpec{.command = {"setpriv", "--reuid", id, "--regid", id, "--groups", "64000",
                                  programs.path("invaders"), "--sound=off", "--autofire",
                                  "--data-dir", data.path(), "--name", name, task},
                      .environment = {{"HOME", "/nonexistent"}}};
  };
  PtyClient ada{as(64'001, "ada", "--together")};
  PtyClient bo{as(64'002, "bo", "--join")};
  start_pair(ada, bo);
  ada.type("p");
  bo.await("Paused by ada");
  ada.type("q");
  CHECK(ada.await_status() == 0);
  bo.await("is not here");
  PtyClient impostor{as(64'003, "ada", "--join")};
  impostor.await("That game is full");
  // A pause that the partner asks for ignores the keys of play at first.
  bo.pass(1100ms);
  bo.type(end_game_keys);
  CHECK(bo.until([&] { return data.scores().book.all().size() == 1; }));
}
