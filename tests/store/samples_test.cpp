#include "invaders/options/arguments.hpp"
#include "invaders/store/totals.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <sstream>

// Files as released versions wrote them. Every later release must open them: add, but never change.
using namespace invaders;
using namespace invaders::store;

namespace {

std::string sample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream{"tests/store/samples/" + name}.rdbuf();
  return text.str();
}

} // namespace

TEST_CASE("version 1 replays play to their recorded end") {
  const std::string name = GENERATE("classic", "swarm", "remix", "remix-gunship", "arcade",
                                    "arcade-two-players", "saved-game");
  const Playback playback = play_back(read_replay(sample("1/" + name + ".replay")));
  CHECK(is_empty(playback.fault));
  CHECK(playback.recording.match().leader().score() > 0);
  CHECK(playback.recording.is_over() == (name != "saved-game"));
}

TEST_CASE("version 1 scores open whole") {
  const ScoreReading reading = read_scores(sample("1/scores"));
  CHECK_FALSE(reading.damaged);
  const Date day{std::chrono::year{2027} / 1 / 2};
  CHECK(reading.book.all() ==
        std::vector<Score>{{{game::Mode::Classic}, 5050, 3, day, 0xA1, 1, "ada"},
                           {{game::Mode::Swarm, day}, 19'600, 2, day, 0xB2, 2, "山田 x"}});
}

TEST_CASE("version 1 settings and choices open whole") {
  options::Options options;
  options::apply_settings(read_settings(sample("1/config")), options);
  options::apply_settings(read_settings(sample("1/choices")), options);
  CHECK(std::tuple{options.name, options.volume_percent, options.glyphs == render::Glyphs::Ascii} ==
        std::tuple{"Ada L", 50, true});
  CHECK(options.bindings.names_for(input::Action::Fire) == "Space, Up, X");
  CHECK(options.bindings.names_for(input::Action::Left) == "Left, H");
  CHECK(std::tuple{options.mode, options.ship} ==
        std::tuple{game::Mode::Remix, game::ShipKind::Scout});
  CHECK((options.muted && !options.music && options.assists.autofire &&
         options.assists.keys == input::KeyStyle::Latch));
}

TEST_CASE("version 2 replays play to their recorded end") {
  const auto [name, level, second_name] = GENERATE(table<std::string, int, std::string>(
      {{"remix-campaign", 21, ""}, {"remix-two-names", 2, "山田 x"}, {"saved-game", 4, ""}}));
  const Playback playback = play_back(read_replay(sample("2/" + name + ".replay")));
  CHECK(is_empty(playback.fault));
  CHECK(playback.recording.match().leader().level >= level);
  CHECK(playback.recording.info().second_name == second_name);
}

TEST_CASE("version 2 scores keep each revision of remix apart, and version 1 has only the first") {
  const ScoreReading reading = read_scores(sample("2/scores"));
  CHECK_FALSE(reading.damaged);
  CHECK(reading.book.all().size() == 3);
  const Table first{game::Mode::Remix, std::nullopt, 1};
  CHECK(reading.book.best({game::Mode::Remix, std::nullopt, 2}) == 27'570);
  CHECK(reading.book.best(first) == 48'840);
  CHECK(
      read_scores("invaders scores 1\nremix all-time 7 1 2027-01-02 ff 1 bo\nend").book.tables() ==
      std::vector{first});
  CHECK(table_of(read_replay(sample("1/remix.replay")).header.info) == first);
}

TEST_CASE("version 2 replays and scores of pairs open whole") {
  const std::string mode = GENERATE("classic", "swarm", "remix");
  const Playback playback = play_back(read_replay(sample("2/" + mode + "-together.replay")));
  CHECK(is_empty(playback.fault));
  CHECK(playback.recording.info().accounts.has_value() == (mode != "swarm"));
  const ScoreReading reading = read_scores(sample("2/scores-together"));
  CHECK_FALSE(reading.damaged);
  CHECK(reading.book.top(table_of(playback.recording.info())) == scores_of(playback.recording));
}

TEST_CASE("version 1 totals, and the choices that came with them, open whole") {
  const TotalsReading reading = read_totals(sample("2/totals"));
  CHECK_FALSE(reading.damaged);
  CHECK(reading.totals.modes.at({}) == ModeTotals{14, 2950, 5210, 3180, 5050, 3, 0xA1});
  CHECK(reading.totals.run_of_days(Date{std::chrono::year{2027} / 1 / 5}) == 3);
  options::Options options;
  options::apply_settings(read_settings(sample("2/choices")), options);
  CHECK(std::tuple{options.name, options.second_name, options.volume_percent} ==
        std::tuple{"ada #1", "bob", 60});
  CHECK(options.glyphs_by_terminal.at("kitty") == render::Glyphs::Sextant);
}
