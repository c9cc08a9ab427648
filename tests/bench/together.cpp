#include "bench/bench.hpp"
#include "invaders/game/random.hpp"
#include "invaders/store/scores.hpp"
#include "rig/data_folder.hpp"

#include <csignal>
#include <latch>
#include <list>
#include <print>

namespace invaders::bench {
namespace {

void pass(std::list<PtyClient>& clients, Duration time) {
  for (const Instant end = now() + time; now() < end;) {
    for (PtyClient& client : clients)
      client.pass(client.process->status() ? 0us : 20us);
  }
}

/// Until `done`, with every client's bytes flowing.
Duration time_until(std::list<PtyClient>& clients, const std::function<bool()>& done) {
  const Instant start = now();
  while (!done() && now() - start < 3s)
    pass(clients, 1us);
  return now() - start;
}

std::list<PtyClient> start_pair(const DataFolder& data, const std::string& name,
                                const Words& arguments = {}) {
  std::list<PtyClient> pair;
  for (Words words : {Words{"--together"}, Words{"--join", name + "a"}}) {
    words.append_range(arguments);
    pair.emplace_back(data.client(name + (pair.empty() ? "a" : "b"), words)).await("LIVES", 60s);
  }
  pass(pair, 2s);
  return pair;
}

/// The columns of a half of the ship's row.
std::u32string ships_half(const PtyClient& client, int half) {
  std::u32string cells;
  for (int column = 40 * half; column < 40 * (half + 1); ++column)
    cells += client.screen.cell({column, 22}).glyph;
  return cells;
}

void key_to_screens() {
  const DataFolder data;
  std::list<PtyClient> pair = start_pair(data, "p", {"--mode=swarm", "--seed=3"});
  game::Random random{1};
  for (int seat = 0; seat < 2; ++seat) {
    PtyClient& own = seat == 0 ? pair.front() : pair.back();
    const PtyClient& other = seat == 0 ? pair.back() : pair.front();
    std::vector<Duration> own_times;
    std::vector<Duration> other_times;
    for (int key = 0; key < 40; ++key) {
      pass(pair, 100ms + random.below(17'000) * 1us);
      const std::u32string own_before = ships_half(own, seat);
      const std::u32string other_before = ships_half(other, seat);
      const Instant pressed_at = now();
      own.type(key % 2 == 0 ? "," : ".");
      time_until(pair, [&] { return ships_half(own, seat) != own_before; });
      own_times.push_back(now() - pressed_at);
      time_until(pair, [&] { return ships_half(other, seat) != other_before; });
      other_times.push_back(now() - pressed_at);
    }
    std::println("{}'s key: own screen {:.2f} ms, the other's {:.2f} ms",
                 seat == 0 ? "leader" : "partner", milliseconds(quantile(own_times)),
                 milliseconds(quantile(other_times)));
  }
}

void handover() {
  for (const int signal : {SIGKILL, SIGSTOP}) {
    const DataFolder data;
    std::list<PtyClient> pair = start_pair(data, "p");
    pair.front().process->signal(signal);
    std::println("leader {}: the partner plays on after {:.0f} ms",
                 signal == SIGKILL ? "killed" : "stopped",
                 milliseconds(time_until(pair, [&] { return pair.back().shows("AWAY"); })));
  }
}

struct CrowdCost {
  double frames_per_second = 0;
  double processor_percent = 0;
};

/// Always on the move, so that every tick has something to show.
CrowdCost cost_of_sweeping(PtyClient& client) {
  const Meter meter{client};
  sweep_and_fire(client, 5s);
  return {meter.frames_per_second(), meter.processor_percent()};
}

void print_costs(const char* who, const std::vector<CrowdCost>& costs) {
  std::vector<double> rates;
  double percent = 0;
  for (const CrowdCost& cost : costs) {
    rates.push_back(cost.frames_per_second);
    percent += cost.processor_percent;
  }
  std::println("{}: median {:.1f} frames/s, least {:.1f}; together {:.1f}% of one core", who,
               quantile(rates), quantile(rates, 0), percent);
}

void crowd_of_watchers() {
  constexpr int watchers = 50;
  const DataFolder data;
  std::list<PtyClient> pair = start_pair(data, "p", {"--mode=swarm", "--autofire"});
  std::latch all_in{watchers + 2};
  std::vector<CrowdCost> costs = in_parallel(watchers + 2, [&](std::size_t index) {
    std::optional<PtyClient> watcher;
    if (index >= 2) watcher.emplace(data.client("w", {"--watch"})).await("LIVES");
    PtyClient& player = index == 0 ? pair.front() : pair.back();
    PtyClient& client = watcher ? *watcher : player;
    // One of them is stuck.
    if (index == 2) client.process->signal(SIGSTOP);
    all_in.count_down();
    client.until([&] { return all_in.try_wait(); });
    if (!watcher) return cost_of_sweeping(client);
    const Meter meter{client};
    client.pass(5s);
    return CrowdCost{meter.frames_per_second(), meter.processor_percent()};
  });
  print_costs("a pair with 50 watchers, one of them stopped", {costs.begin(), costs.begin() + 2});
  print_costs("the other watchers", {costs.begin() + 3, costs.end()});
}

void crowd_of_pairs() {
  constexpr int players = 100;
  const DataFolder data;
  std::latch all_in{players};
  std::latch all_measured{players};
  print_costs("50 pairs", in_parallel(players, [&](std::size_t index) {
                const std::string leader = "p" + std::to_string(index / 2);
                PtyClient client{
                    index % 2 == 0
                        ? data.client(leader, {"--together", "--mode=swarm", "--autofire"})
                        : data.client(leader + "b", {"--join", leader, "--autofire"})};
                client.await("GET READY", 60s);
                all_in.count_down();
                client.until([&] { return all_in.try_wait(); }, 60s);
                client.pass(2s);
                const CrowdCost cost = cost_of_sweeping(client);
                all_measured.count_down();
                client.until([&] { return all_measured.try_wait(); });
                return cost;
              }));
}

} // namespace

void together() {
  key_to_screens();
  handover();
  crowd_of_watchers();
  crowd_of_pairs();
}

} // namespace invaders::bench
