#include "invaders/play/listener.hpp"
#include "support/host_fixture.hpp"

using namespace invaders;
using namespace invaders::test;
using namespace std::chrono_literals;

namespace {

struct OneGame : HostFixture {
  OneGame() {
    type(ada, " f");
    pass(3s);
  }

  live::ConnectionPointer connect() {
    return stranger.connect(to_hex(ada.engine.context.game().recording().info().id));
  }

  ScreensFixture& ada = log_in({"--name=ada"});
  FakeNetwork stranger{folder, 1001};
};

} // namespace

TEST_CASE_METHOD(OneGame, "a watcher joins at the present tick, is counted, and sees the end") {
  ScreensFixture& bo = log_in({"--name=bo", "--watch", GENERATE("ada", "ADA", "--fps=5")});
  CHECK(bo.state().tick == ada.state().tick);
  CHECK(screen_of(ada).contains("1 WATCHING"));
  type(ada, "p");
  CHECK(screen_of(bo).contains("PAUSED"));
  type(ada, "sss\r");
  CHECK(screen_of(bo).contains(std::to_string(ada.state().score()) + " POINTS"));
  CHECK(bo.saves().empty());
}

TEST_CASE_METHOD(OneGame, "a player can turn watching off") {
  const ScreensFixture& bo = log_in({"--name=bo", "--watch"});
  type(ada, "ps\rww\r");
  CHECK(screen_of(bo).contains("takes no watchers"));
  CHECK(screen_of(log_in({"--name=cy", "--watch", "ada"})).contains("takes no watchers"));
}

TEST_CASE_METHOD(OneGame, "a watcher follows a game that goes back to its last key") {
  ScreensFixture& bo = log_in({"--name=bo", "--watch"});
  ada.engine.context.game().go_back_to(30);
  pass(1s);
  CHECK(bo.engine.context.game().match().hash() == ada.engine.context.game().match().hash());
}

TEST_CASE_METHOD(OneGame, "a watcher is told when the game has gone") {
  const ScreensFixture& bo = log_in({"--name=bo", "--watch"});
  kill(ada);
  CHECK(screen_of(bo).contains("no longer being played"));
}

TEST_CASE_METHOD(OneGame, "a connection that sends nonsense is closed, and the game goes on") {
  const std::string greeting = "invaders live 1\n";
  const live::ConnectionPointer connection = connect();
  connection->unsent =
      GENERATE_COPY(as<std::string>{}, "\xff\n", std::string(600, 'x'), "invaders live 2\n",
                    greeting + "hello 9 x\n", greeting + "game 0 5\nhello", greeting + "wish 2\n",
                    greeting + "hello 1 x\nwish 2\n", greeting + "hello 3 ada\n");
  const game::Ticks tick = ada.state().tick;
  pass(1s);
  CHECK(connection->closed);
  CHECK(connection->received.starts_with(greeting));
  CHECK(ada.state().tick == tick + 60);
}

TEST_CASE("a follower that never reads is dropped, and no more than a hundred are let in") {
  live::Audience audience;
  const store::Recording recording{{}};
  std::vector<live::ConnectionPointer> connections;
  for (int count = 0; count < 101; ++count)
    audience.admit(connections.emplace_back(std::make_shared<live::Connection>()),
                   live::Role::Watch, false, recording);
  CHECK(audience.watchers() == 100);
  CHECK(connections.back()->unsent == to_text(live::Refusal::Crowded));
  for (int tick = 0; tick < 10'000; ++tick) {
    audience.send_to_followers(to_text(live::Tick{}));
    connections[0]->unsent.clear();
    audience.take_newcomers();
  }
  CHECK(audience.watchers() == 1);
}

TEST_CASE_METHOD(HostFixture,
                 "the lobby keeps itself current, sleeps meanwhile, and one key joins") {
  ScreensFixture& cy = log_in({"--name=cy"});
  cy.tap("TOGETHER");
  CHECK(screen_of(cy).contains("Nobody is playing"));
  CHECK_FALSE(cy.engine.wake_at(now));
  ScreensFixture& dee = log_in({"--name=dee", "--autofire"});
  type(dee, " ");
  pass(4s);
  type(dee, "p");
  const ScreensFixture& ada = log_in({"--name=ada", "--together", "--mode=swarm"});
  const std::string shown = screen_of(cy);
  CHECK(shown.contains("JOIN   ada"));
  CHECK(shown.contains("swarm   waiting"));
  CHECK(shown.contains("WATCH  dee"));
  CHECK(shown.contains(" " + std::to_string(dee.state().score()) + "  L1"));
  kill(dee);
  CHECK_FALSE(screen_of(cy).contains("dee"));
  type(cy, "\r");
  CHECK(screen_of(ada).contains("You fly with cy"));
}

TEST_CASE_METHOD(
    HostFixture,
    "the lobby's cursor stays on its game while others come and go, and the list scrolls") {
  for (int count = 0; count < 20; ++count)
    log_in({"--together", "--name", "p" + std::to_string(count)});
  ScreensFixture& cy = log_in({"--name=cy", "--join"});
  CHECK(screen_of(cy).contains("several such games"));
  const std::string wanted = [&] {
    for (int count = 0; count < 18; ++count)
      type(cy, "s");
    const std::string shown = screen_of(cy);
    return shown.substr(shown.find("~ JOIN") + 9, 3);
  }();
  std::erase_if(processes, [&](const ScreensFixture& each) {
    return &each != &cy && each.engine.context.options.name != trim(wanted);
  });
  pass(1s);
  type(cy, "\r");
  CHECK(screen_of(cy).contains("You fly with " + std::string{trim(wanted)}));
}

TEST_CASE_METHOD(HostFixture, "a game of another version is named as such") {
  FakeNetwork other{folder};
  const live::ListenerPointer listener = other.listen(to_hex(1), live::Claim::Always);
  const ScreensFixture& cy = log_in({"--name=cy", "--join"});
  listener->accepted.at(0)->unsent = "invaders live 2\n";
  CHECK(screen_of(cy).contains("another version"));
}

TEST_CASE_METHOD(OneGame,
                 "a listener gets real time while the game moves, and nothing that would pile up") {
  options::Options options;
  options.name = "ada";
  FakeNetwork own{folder};
  play::Listener listener{own, options, 1, now};
  const auto seconds_in = [&](Duration time, std::size_t unread_bytes = 0) {
    std::size_t bytes = 0;
    for (const Instant end = now + time; now < end; pass(10ms))
      bytes += listener.exchange(now, unread_bytes).size();
    return static_cast<double>(bytes) / sound::WavStream::bytes_per_second;
  };
  seconds_in(1s);
  CHECK(near(seconds_in(3s), 3, 0.001));
  CHECK_FALSE(screen_of(ada).contains("WATCHING"));
  CHECK(seconds_in(1s, 4000) == 0);

  // What went into a silent link arrives late, so as much is left out afterwards.
  ada.link_silent = true;
  double sent = seconds_in(1500ms);
  ada.link_silent = false;
  type(ada, "");
  sent += seconds_in(1s);
  CHECK(near(sent, 0.95, 0.1));

  type(ada, "p");
  seconds_in(2s);
  CHECK(seconds_in(1s) == 0);
  CHECK_FALSE(listener.wake_at());
}

TEST_CASE("any message comes through whole, wherever the reads split it") {
  live::Status status{7, game::Mode::Remix, live::Stage::Paused, 12, 3, false, true, 1};
  status.members = {live::Member{"山田 x", live::Presence::Away, 9'000'000'000},
                    live::Member{GENERATE("", "b & o"), live::Presence::Present, 5}};
  const std::vector<live::Message> sent{
      live::Greeting{},
      live::Hello{live::Role::Play, "a b"},
      live::Keys{game::away_command, true, false, true},
      live::Wish::End,
      status,
      live::GameSoFar{1, "two\nlines\n"},
      live::Tick{{{game::Direction::Left, true}, game::away_command}, 65'535},
      live::Refusal::InUse};
  std::string bytes;
  std::vector<live::Message> received;
  for (const live::Message& message : sent) {
    for (const char byte : to_text(message))
      std::ranges::move(live::take_messages(bytes += byte, 100), std::back_inserter(received));
  }
  CHECK((received == sent));
}
