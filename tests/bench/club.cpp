#include "bench/bench.hpp"
#include "invaders/game/random.hpp"
#include "rig/data_folder.hpp"
#include "support/recordings.hpp"

#include <atomic>
#include <print>

namespace invaders::bench {
namespace {

double time_to(PtyClient& client, std::string_view keys, std::string_view sign) {
  const Instant start = keys.empty() ? client.started_at : now();
  client.type(keys);
  client.await(sign);
  return milliseconds(now() - start);
}

/// Over five seconds, in which `pass` keeps the terminals going.
void print_cost(const char* what, const Process& process,
                const std::function<void(Duration)>& pass) {
  pass(1s);
  const long wake_ups = process.wake_ups();
  const Duration processor = process.processor_time();
  pass(5s);
  std::println("{:44} {:5.1f} wake-ups a second, {:.2f}% CPU", what,
               static_cast<double>(process.wake_ups() - wake_ups) / 5,
               100 * seconds(process.processor_time() - processor) / 5);
}

void print_cost(const char* what, PtyClient& client) {
  print_cost(what, *client.process, [&](Duration time) { client.pass(time); });
}

void thousand_names() {
  const DataFolder data;
  game::Random random{1};
  std::vector<store::Score> scores;
  for (const game::Mode mode : game::all_modes) {
    for (const std::optional<Date> day :
         {std::optional<Date>{}, std::optional{platform::today()}}) {
      for (int name = 0; name < 1000; ++name)
        scores.push_back({{mode, day},
                          random.between(10, 50'000),
                          3,
                          platform::today(),
                          random.next(),
                          1,
                          "member " + std::to_string(name)});
    }
  }
  write_file(data.path("scores"), to_text(store::ScoreBook{scores}));
  PtyClient{data.client("member 7", {"--kiosk"})}.await("Welcome");
  PtyClient client{data.client("member 7", {"--kiosk"})};
  std::println("1000 names in 8 tables: title with rank in {:.1f} ms",
               time_to(client, "", "Your best"));
  print_cost("its title screen", client);
  std::print("RECORDS opens in {:.1f} ms", time_to(client, "ssss\r", "NEXT TABLE"));
  std::println(", and turns a page in {:.1f} ms", time_to(client, "d", "SWARM"));
  print_cost("RECORDS", client);
  client.type("p");
  client.score_once();
  client.type("p");
  client.await("PAUSED");
  std::println("game over shows the rank in {:.1f} ms",
               time_to(client, end_game_keys, "YOUR BEST"));
}

void hundred_games() {
  const DataFolder data;
  std::atomic<int> playing = 0;
  std::atomic<bool> done = false;
  auto games = std::async(std::launch::async, [&] {
    return in_parallel(100, [&](std::size_t index) {
      PtyClient client{
          data.client("p" + std::to_string(index), {"--autofire", "--mode=swarm", "--fps=5"})};
      client.start_game();
      for (++playing; !done; client.pass(500ms))
        client.type(client.shows("PLAY AGAIN") ? "\r" : "");
      return 0;
    });
  });
  eventually([&] { return playing == 100; }, 60s);
  PtyClient lobby{data.client("cy")};
  lobby.await("QUIT");
  std::println("the lobby lists 100 games in {:.1f} ms", time_to(lobby, "sssss\r", " live games"));
  print_cost("that lobby", lobby);
  done = true;
  games.get();
}

void one_long_game() {
  const DataFolder data;
  data.plant_saved_game(
      test::perfect_game({{game::Mode::Arcade, 1}, 1, "ada"}, 3600 * game::ticks_per_second));
  PtyClient lobby{data.client("cy", {"--join"})};
  print_cost("an empty lobby", lobby);
  PtyClient ada{data.client("ada", {"--autofire"})};
  ada.resume_game();
  PtyClient watcher{data.client("bo", {"--watch"})};
  std::println("a watcher joins a one-hour game in {:.0f} ms", time_to(watcher, "", "LIVES"));
  const Process listener{
      game_command({"--listen", "--name=ada", "--data-dir", data.path()}), {}, -1};
  const auto pass = [&](Duration time) {
    ada.until([&] { return watcher.pass(1ms), false; }, time);
  };
  print_cost("a paused game, watched", *ada.process, pass);
  print_cost("its watcher", *watcher.process, pass);
  print_cost("its listener", listener, pass);
  ada.type("p");
  print_cost("the listener in play", listener, pass);
  print_cost("the watcher in play", *watcher.process, pass);
  PtyClient opener{data.client("dee", {"--together"})};
  lobby.await("LIVES");
  opener.type("p");
  print_cost("a paused pair's leader", opener);
}

} // namespace

void club() {
  thousand_names();
  hundred_games();
  one_long_game();
}

} // namespace invaders::bench
