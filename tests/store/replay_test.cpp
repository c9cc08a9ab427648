#include "bot/human.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/recordings.hpp"

using namespace invaders;
using namespace invaders::store;
using namespace invaders::test;
using game::Mode;

namespace {

std::string fault_in(const std::string& text) {
  try {
    return play_back(read_replay(text)).fault;
  } catch (const FormatError& error) {
    return error.what();
  }
}

const std::string& short_game() {
  static const std::string text = perfect_game({{Mode::Remix, 4}, 7, "ada"}, 630).text();
  return text;
}

} // namespace

TEST_CASE("any game comes back from its file to the tick, and can be played on") {
  const Mode mode = GENERATE(from_range(game::all_modes));
  game::Random random{GENERATE(1U, 2U, 3U)};
  Recording original{{{mode, random.next(), game::ShipKind::Scout, random.between(1, 2)},
                      random.next(),
                      "名 x",
                      {},
                      Ranking::Daily}};
  const auto play_on = [](Recording& recording, game::Random monkey) {
    for (int run = 0; run < 150; ++run) {
      const game::Command command = random_command(monkey);
      for (int ticks = monkey.between(1, monkey.one_in(9) ? 40 : 4); ticks > 0; --ticks)
        recording.step(command);
    }
  };
  play_on(original, random);
  Playback copy = play_back(read_replay(untidied(original.text())));
  CHECK(is_empty(copy.fault));
  play_on(original, random);
  play_on(copy.recording, random);
  CHECK(copy.recording.text() == original.text());
}

TEST_CASE("any changed character of the commands is reported at its second") {
  const std::size_t body = short_game().find("\n\n") + 2;
  game::Random random{1};
  for (int round = 0; round < 60; ++round) {
    std::string text = short_game();
    const std::size_t at = body + random.below(text.size() - body);
    if (text[at] == '\n' || text[at] == ' ') continue;
    text[at] = text[at] == '0' ? '1' : '0';
    const auto second = static_cast<game::Ticks>(std::count(&text[body], &text[at], '\n'));
    const Playback playback = play_back(read_replay(text));
    REQUIRE(playback.fault.contains("tick " + std::to_string(60 * second)));
    REQUIRE(playback.recording.match().tick() == 60 * second);
  }
}

TEST_CASE("a replay that is cut off anywhere is never taken for whole") {
  for (std::size_t length = 0; length + 1 < short_game().size(); length += 7)
    REQUIRE_FALSE(fault_in(short_game().substr(0, length)).empty());
}

TEST_CASE("a forged header is found out") {
  CHECK(fault_in(replaced(short_game(), "\nscore ", "\nscore 9")).contains("score"));
  CHECK(
      fault_in(replaced(short_game(), "seed 4", "seed 5")).contains("between tick 0 and tick 60"));
  CHECK(fault_in(replaced(short_game(), "mode remix", "mode pong")).contains("line 3"));
}

TEST_CASE("a replay from a newer version, or past a limit, is refused before it is played") {
  CHECK_THROWS_AS(read_replay(replaced(short_game(), "replay 2", "replay 3")), NewerFormat);
  CHECK_THROWS_AS(read_replay(replaced(short_game(), "rules 2", "rules 3")), NewerFormat);
  CHECK(fault_in(replaced(short_game(), "ticks 630", "ticks 5184001")).contains("24 hours"));
  CHECK(fault_in(short_game() + std::string(largest_replay_bytes, '\n')).contains("8 MiB"));
}

TEST_CASE("an hour of human play takes under 100 kB") {
  Recording recording{{{GENERATE(from_range(game::all_modes)), 1}}};
  bot::Human human{1};
  for (LoopLimit limit; limit(!recording.is_over());)
    recording.step(human.play(recording.match().current()));
  CHECK(static_cast<double>(recording.text().size()) * 216'000 / recording.match().tick() <
        100'000);
}

TEST_CASE("commands beyond the stated length are damage, and take no memory") {
  const std::string text = short_game() + "0000 " + std::string(1'000'000, 'M') + '\n';
  CHECK(read_replay(text).commands.size() == 630);
  CHECK(fault_in(text) == "damaged at tick 630");
}
