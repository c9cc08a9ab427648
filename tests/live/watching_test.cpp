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

TEST_CASE_METHOD(OneGame, "a watcher's keys stop nobody's game, and P goes to the lobby") {
  ScreensFixture& bo = log_in({"--name=bo", "--watch"});
  const game::Ticks tick = ada.state().tick;
  type(bo, "\x1b[O ?");
  CHECK(screen_of(bo).contains("HELP 1"));
  type(bo, "p");
  pass(2s);
  CHECK(screen_of(bo).contains("WATCHING: ada"));
  type(bo, "p");
  CHECK(screen_of(bo).contains("WATCH  ada"));
  CHECK(near(ada.state().tick - tick, 165, 1));
}

TEST_CASE_METHOD(HostFixture, "a pair's screens, and its watcher's, say in ASCII where it stands") {
  const auto says = [this](const ScreensFixture& process, std::string_view words) {
    const std::string shown = screen_of(process);
    UNSCOPED_INFO(shown);
    return shown.contains(words) && shown.find_first_of("~?") == std::string::npos;
  };
  ScreensFixture& ada = log_in({"--name=ada", "--together", "--ascii", "--mode=remix"});
  const ScreensFixture& cy = log_in({"--name=cy", "--watch", "--ascii"});
  CHECK(says(ada, "Waiting for a partner"));
  CHECK_FALSE(says(ada, "Beetles"));
  CHECK(says(cy, "Waiting for the second player"));
  const ScreensFixture& bo = log_in({"--name=bo", "--join", "--ascii"});
  CHECK(says(bo, "You fly with ada"));
  pass(2s);
  CHECK(says(bo, "Beetles"));
  type(ada, "p");
  CHECK(says(cy, "Paused by ada"));
}

TEST_CASE_METHOD(HostFixture, "the lobby offers only the modes for two, and Esc leaves the wait") {
  ScreensFixture& ada = log_in({"--name=ada"});
  ada.tap("TOGETHER");
  type(ada, "a");
  CHECK(screen_of(ada).contains("REMIX"));
  type(ada, "\r");
  CHECK(ada.state().setup.mode == game::Mode::Remix);
  type(ada, "\x1b[27u");
  CHECK(screen_of(ada).contains("Nobody is playing"));
}

TEST_CASE_METHOD(OneGame, "a listener goes on to the player's next game") {
  options::Options options;
  options.name = "ada";
  play::Listener listener{stranger, options, 1, now};
  const auto is_heard = [&] {
    std::string samples;
    for (const Instant end = now + 1s; now < end; pass(10ms))
      samples += listener.exchange(now, 0);
    return samples.find_first_not_of('\0') != std::string::npos;
  };
  CHECK(is_heard());
  kill(ada);
  is_heard();
  CHECK_FALSE(is_heard());
  type(log_in({"--name=ada", "--autofire"}), " ");
  CHECK(is_heard());
  CHECK(is_empty(listener.take_complaint()));
}

TEST_CASE_METHOD(HostFixture, "a watcher is told why a game that is sent cannot be followed") {
  using Case = std::pair<std::string, std::string>;
  const auto [replay, cause] = GENERATE(Case{"invaders replay 9\n", "another version"},
                                        Case{"nonsense\n", "it is not a replay"});
  FakeNetwork other{folder};
  const live::ListenerPointer listener = other.listen(to_hex(1), live::Claim::Always);
  const ScreensFixture& cy = log_in({"--name=cy", "--watch"});
  listener->accepted.at(0)->unsent = to_text(live::Greeting{}) + to_text(live::Status{.id = 1});
  pass(100ms);
  listener->accepted.at(1)->unsent =
      to_text(live::Greeting{}) + to_text(live::GameSoFar{0, replay});
  CHECK(screen_of(cy).contains(cause));
}
