#include "bench/bench.hpp"
#include "bot/human.hpp"
#include "rig/data_folder.hpp"
#include "support/recordings.hpp"

#include <print>

namespace invaders::bench {
namespace {

constexpr game::Ticks hour = 3600 * game::ticks_per_second;

void long_game(int hours) {
  const DataFolder data;
  const store::Recording recording =
      test::perfect_game({{game::Mode::Arcade}, 1, "ada"}, hours * hour);
  if (recording.is_over()) throw std::runtime_error{"the bot did not last"};
  write_file(data.path("long.replay"), recording.text());
  data.plant_saved_game(recording);

  Instant start = now();
  if (run(game_command({"--verify", data.path("long.replay")})).status != 0)
    throw std::runtime_error{"--verify failed"};
  const Duration verifying = now() - start;
  PtyClient client{data.client()};
  client.await("RESUME");
  start = now();
  client.resume_game();
  std::println("{:2} h of arcade: {} kB, --verify {:.0f} ms, resume {:.0f} ms", hours,
               recording.text().size() / 1000, milliseconds(verifying),
               milliseconds(now() - start));

  PtyClient viewer{data.client("ada", {"--replay", data.path("long.replay")})};
  viewer.await("REPLAY");
  Duration longest_seek{};
  for (const int tenth : {9, 1, 7, 3, 8, 2}) {
    const std::string time =
        clock_text(game::whole_seconds(hours * hour / 10 * tenth - 10 * game::ticks_per_second));
    start = now();
    viewer.type(std::to_string(tenth) + ",");
    viewer.await(time + "/");
    longest_seek = std::max(longest_seek, now() - start);
  }
  std::println("{:2} h of arcade: the longest seek took {:.0f} ms", hours,
               milliseconds(longest_seek));
}

} // namespace

void replays() {
  for (const game::Mode mode : game::all_modes) {
    double bytes = 0;
    double ticks = 0;
    Duration verifying{};
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
      store::Recording recording{{{mode, seed}}};
      for (bot::Human human{seed}; !recording.is_over();)
        recording.step(human.play(recording.match().current()));
      const std::string text = recording.text();
      const Instant start = now();
      ticks += play_back(store::read_replay(text)).recording.match().tick();
      verifying += now() - start;
      bytes += static_cast<double>(text.size());
    }
    std::println(
        "{:8} {:.0f} kB for an hour of the human bot; verified at {:.1f} million ticks a second",
        name_of(mode), bytes / ticks * hour / 1000, ticks / seconds(verifying) / 1e6);
  }
  long_game(1);
  long_game(10);
}

} // namespace invaders::bench
