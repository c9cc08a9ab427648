#include "invaders/game/random.hpp"
#include "rig/data_folder.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <list>

using namespace invaders;
using namespace invaders::rig;

namespace {

/// STORM_SECONDS lengthens it.
Duration storm_time() {
  return std::chrono::seconds{
      to_number(platform::environment("STORM_SECONDS"), 1, 3600).value_or(1)};
}

render::GridSize random_size(game::Random& random) {
  if (random.one_in(25)) return {1000, 500};
  if (random.one_in(3)) return {random.between(1, 4), random.between(1, 4)};
  return random.one_in(3) ? render::GridSize{random.between(1, 1000), random.between(1, 500)}
                          : render::GridSize{random.between(76, 140), random.between(21, 45)};
}

std::string random_input(game::Random& random) {
  constexpr std::array<std::string_view, 20> keys{" ",
                                                  " ",
                                                  "\r",
                                                  "a",
                                                  "d",
                                                  "s",
                                                  "w",
                                                  "p",
                                                  "?",
                                                  "f",
                                                  "l",
                                                  "m",
                                                  "n",
                                                  "\x0c",
                                                  "\x1b[O",
                                                  "\x1b[97u",
                                                  "\x1b[97;1:3u",
                                                  "\x1b[0n",
                                                  "\x1b]11;rgb:f/f/f\a",
                                                  "山"};
  const auto number = [&](int most) { return std::to_string(random.below(most)); };
  if (random.one_in(4))
    return "\x1b[<" + number(40) + ";" + number(random.one_in(5) ? 99'999 : 90) + ";" + number(30) +
           (random.one_in(3) ? "m" : "M");
  // Not Ctrl-C or Ctrl-\, which the terminal makes a signal of while the game is suspended.
  const auto byte = static_cast<char>(random.between(4, 255));
  if (random.one_in(10) && byte != '\x1c') return {byte};
  return std::string{keys[random.below(keys.size())]};
}

void strike(PtyClient& client, game::Random& random) {
  if (random.one_in(40)) {
    // The emulator stays as it is: what the game draws is not looked at here.
    client.set_size(random_size(random));
  } else if (random.one_in(80)) {
    const std::array signals{SIGWINCH, SIGCONT, SIGTSTP, SIGSTOP, SIGPIPE};
    client.process->signal(signals[random.below(signals.size())]);
    client.pass(1ms);
    client.process->signal(SIGCONT);
  } else {
    client.type(random_input(random));
  }
  client.pass(random.below(2000) * 1us);
}

bool is_restored(PtyClient& client) {
  const std::string leftovers = client.leftovers();
  // Keys that the storm sent after the end are the shell's.
  return is_empty(leftovers.substr(0, leftovers.rfind(';', leftovers.find("stray")) + 1));
}

/// SIGPIPE must not end a game that has the terminal. It may reach one that has given it back.
bool ended_well(PtyClient& client, int status) {
  return status == 0 || status == 128 + SIGTERM || (status == 128 + SIGPIPE && is_restored(client));
}

} // namespace

TEST_CASE("no such storm on a pair and its watcher crashes or hangs any of them", "[sanitize]") {
  const DataFolder data;
  game::Random random{1};
  for (const Instant end = now() + 2 * storm_time(); now() < end;) {
    std::list<PtyClient> clients;
    for (const auto& [name, task] :
         {std::pair{"ada", "--together"}, {"bo", "--join"}, {"cy", "--watch"}})
      clients.emplace_back(data.client(name, {task})).await("LIVES");
    // Past GET READY, for those that the storm has not paused.
    for (const Instant turn_end = now() + 3s; now() < turn_end;) {
      for (PtyClient& client : clients)
        client.process->status() || random.one_in(2) ? client.pass(1ms) : strike(client, random);
    }
    for (PtyClient& client : clients) {
      client.process->signal(SIGTERM);
      const int status = client.await_status(60s);
      REQUIRE(ended_well(client, status));
    }
  }
}

TEST_CASE("no storm of keys, taps, signals and sizes crashes or hangs any screen", "[sanitize]") {
  struct Start {
    Words arguments;
    std::string keys;
  };
  const Start start = GENERATE(
      Start{{}, ""}, Start{{}, "?"}, Start{{}, "sssss\r"}, Start{{}, "ssssss\r"},
      Start{{}, "sssss\rs\r"}, Start{{"--mode=remix"}, " "}, Start{{"--players=2"}, " p"},
      Start{{"--mode=swarm"}, " psss\r"}, Start{{"--demo", "--ascii"}, ""}, Start{{"--kiosk"}, " "},
      Start{{"--glyphs=sextant"}, "ssss\r"}, Start{{"--glyphs=quadrant"}, "ssssss\rwww\r"},
      Start{{"--replay=tests/store/samples/1/swarm.replay"}, "dddddd"});
  const DataFolder data;
  const bool anonymous = start.arguments == Words{"--kiosk"};
  game::Random random{start.keys.size() + start.arguments.size()};
  // A storm may well choose QUIT; the game is then started again.
  for (const Instant end = now() + storm_time(); now() < end;) {
    ClientSpec spec = anonymous ? ClientSpec{game_command({"--kiosk", "--sound=off"})}
                                : data.client("ada", start.arguments);
    spec.traits.key_releases = true;
    PtyClient client{spec};
    REQUIRE(client.until([&] { return !client.transcript.empty(); }));
    if (anonymous) {
      client.score_once();
      client.type("p" + std::string{end_game_keys});
    }
    client.type(start.keys);
    for (const Instant turn_end = now() + 1s; now() < turn_end && !client.process->status();)
      strike(client, random);
    client.process->signal(SIGTERM);
    const int status = client.await_status(60s);
    CAPTURE(start.arguments, start.keys, status);
    REQUIRE(ended_well(client, status));
    REQUIRE(is_restored(client));
  }
}
