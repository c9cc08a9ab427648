#include "invaders/options/arguments.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::options;
using input::Action;

namespace {

Options configured(std::string_view text) {
  Options options;
  apply_settings(store::read_settings(text), options);
  return options;
}

std::string mistake_in(std::string_view text) {
  try {
    configured(text);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

} // namespace

TEST_CASE("case, spaces, comments, blank lines, quotes, CRLF and a BOM are not mistakes") {
  const Options options = configured(GENERATE(
      "mode=swarm\ndata-dir=/A b\nascii", "mode\u00a0=\u00a0 swarm\ndata-dir=/A b\u00a0\nascii",
      "\xEF\xBB\xBF\r\n  MODE\t=  Swarm \r\n; so\r\nData_Dir = \"/A b\" # x = y\r\nascii = TRUE",
      "--mode = 'swarm'\rdata-dir = /A b\t# here\rascii # a = b\r",
      "mode = classic\nmode = “swarm”\ndata-dir='/A b'\nascii=1\n\n"));
  CHECK(std::tuple{options.mode, options.data_folder, options.glyphs == render::Glyphs::Ascii} ==
        std::tuple{game::Mode::Swarm, "/A b", true});
}

TEST_CASE("a mistake in the config names its line and its cause") {
  CHECK(mistake_in("\r\n# x\r\nvolume = 101") ==
        "line 3: volume must be a whole number from 0 to 100, not '101'");
  CHECK(mistake_in("speed\x1b = 3") == "line 1: unknown option 'speed?'");
  CHECK(mistake_in("mode swarm") == "line 1: expected 'option = value'");
  CHECK(mistake_in("mode") == "line 1: mode needs a value: classic|swarm|remix|arcade");
  CHECK(mistake_in("name = \"ada") == "line 1: a quote is not closed");
  CHECK(mistake_in("name = \"ada\" bo") == "line 1: there is text after the closing quote");
  CHECK(mistake_in("simulate = 5") == "line 1: simulate belongs on the command line");
  CHECK(mistake_in("key-left = j\nkey-right = J") ==
        "line 2: J is already bound on an earlier line");
  CHECK(mistake_in("key-left = space") == "line 1: Space always keeps its own meaning");
  CHECK(mistake_in("key-left = shift").contains("line 1: 'shift' is not a key"));
  CHECK(mistake_in(std::string{"\xFF\xFEm\0o\0", 6}).contains("UTF-8"));
  CHECK(mistake_in(std::string(70'000, '#')).contains("64 KiB"));
}

TEST_CASE("the command line wins over the config") {
  const Options options =
      CommandLine{std::vector<std::string_view>{"--ascii=no", "--daily", "--volume=5"}}.applied_to(
          configured("ascii\nseed = 1\nvolume = 9\nfps = 30"));
  CHECK(std::tuple{options.glyphs == render::Glyphs::Ascii, options.seed.has_value(),
                   options.volume_percent,
                   options.frames_per_second} == std::tuple{false, false, 5, 30});
}

TEST_CASE("a binding replaces an action's letters, and takes its keys from other actions") {
  const input::Bindings bindings =
      configured("key-left = Q,Ф , left\nkey-right = ,\nkey-quit = '#'\nlayout = dvorak").bindings;
  CHECK(bindings.names_for(Action::Left) == "Left, Q, Ф");
  CHECK(bindings.names_for(Action::Right) == "Right, ,");
  CHECK(bindings.names_for(Action::Up) == "Up");
  CHECK(bindings.names_for(Action::Quit) == "#");
  CHECK(bindings.action_of({U'O'}) == Action::Down);
  CHECK_FALSE(bindings.action_of({U'a'}));
}

TEST_CASE("each layout leaves every action a key") {
  const auto [layout, left] =
      GENERATE(std::pair{"azerty", U'q'}, std::pair{"dvorak", U'a'}, std::pair{"vi", U'h'});
  const input::Bindings bindings = configured(std::string{"layout="} + layout).bindings;
  CHECK(bindings.action_of({left}) == Action::Left);
  for (const input::ActionInfo& info : input::all_actions())
    CHECK_FALSE(bindings.names_for(info.action).empty());
}

TEST_CASE("the day's game is the same for everyone, and another tomorrow") {
  const Options options = configured("daily");
  const Date day{std::chrono::days{20'000}};
  CHECK(options.setup(1, day) == options.setup(2, day));
  CHECK_FALSE(options.setup(1, day) == options.setup(1, day + std::chrono::days{1}));
}
