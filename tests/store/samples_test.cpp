#include "invaders/options/arguments.hpp"
#include "invaders/store/scores.hpp"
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
  CHECK(playback.recording.match().leader().score > 0);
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
