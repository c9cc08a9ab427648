#include "invaders/options/arguments.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <regex>
#include <set>
#include <sstream>

using namespace invaders;
using namespace invaders::options;
using Names = std::set<std::string>;

namespace {

Options parse(const std::vector<std::string_view>& arguments) {
  return CommandLine{arguments}.applied_to({});
}

std::string complaint(const std::vector<std::string_view>& arguments) {
  try {
    parse(arguments);
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

/// The first group of each line that matches, from the line `from` to the next that starts `until`.
Names collect(std::istream&& text, const std::string& from, const std::string& until,
              const char* pattern) {
  Names found;
  const std::regex wanted{pattern};
  std::string line;
  while (std::getline(text, line) && line != from) {
  }
  for (std::smatch match; std::getline(text, line) && !line.starts_with(until);) {
    if (std::regex_search(line, match, wanted)) found.insert(match[1]);
  }
  return found;
}

/// The items of a section of the manual, without their mark-up.
Names manual_items(const std::string& section) {
  Names plain;
  for (std::string item :
       collect(std::ifstream{"man/invaders.6"}, ".Sh " + section, ".Sh", R"(^\.It (.*))")) {
    for (const auto& [markup, text] : {std::pair{"Fl -", "--"},
                                       {" \\| ", "|"},
                                       {"(Ar|Cm|Ic) |\\\\&", ""},
                                       {" ,", ","},
                                       {"Op (\\S+)", "[$1]"}})
      item = std::regex_replace(item, std::regex{markup}, text);
    plain.insert(item);
  }
  return plain;
}

} // namespace

TEST_CASE("options take their value after a space or an equals sign") {
  const Options options =
      parse({"--volume", "35", "--seed=18446744073709551615", "--color=NEVER", "--ascii"});
  CHECK(options.volume_percent == 35);
  CHECK(options.seed == ~std::uint64_t{0});
  CHECK(options.colour == ColourSetting::Never);
  CHECK(options.glyphs == render::Glyphs::Ascii);
}

TEST_CASE("a wrong argument gets one line that names it") {
  CHECK(complaint({"--speed"}) == "unknown option '--speed' (see invaders --help)");
  CHECK(complaint({"--volume", "101"}) ==
        "--volume must be a whole number from 0 to 100, not '101'");
  CHECK(complaint({"--keys", "x\x1b\n"}) == "--keys must be one of auto|hold|latch, not 'x?\?'");
  CHECK(complaint({"--fps"}) == "--fps needs a value: 1..60");
  CHECK(complaint({"--demo=1"}) == "--demo takes no value");
  CHECK(complaint({"--daily", "--seed", "1"}) == "--seed cannot go with --daily");
  CHECK(complaint({"--record", "x", "--kiosk"}) == "--kiosk cannot go with --record");
  CHECK(complaint({"--demo", "--scores"}) == "--scores cannot go with --demo");
  CHECK(complaint({"--name", std::string(65, 'x')}).contains("--name must be 1 to 64 bytes"));
  for (const char* seed : {"-1", "1x", "", "18446744073709551616"})
    CHECK(complaint({"--seed", seed}).contains("--seed must be"));
}

TEST_CASE("the code, --help and the manual list the same options") {
  Names in_code;
  for (const OptionInfo& option : all_options())
    in_code.insert("--" + std::string{option.name} + (option.value.empty() ? "" : " ") +
                   std::string{option.value});
  CHECK(collect(std::istringstream{help_text()}, "Options:", "Keys:", R"(^  (--\S+( \S+)?))") ==
        in_code);
  CHECK(manual_items("OPTIONS") == in_code);
}

TEST_CASE("the code, --help and the manual list the same keys") {
  Names in_code;
  for (const input::ActionInfo& info : input::all_actions())
    in_code.insert(input::Bindings{}.names_for(info.action));
  CHECK(collect(std::istringstream{help_text()}, "Keys:", "The", R"(^  (\S+( \S+)*))") == in_code);
  CHECK(manual_items("CONTROLS") == in_code);
}

TEST_CASE("NO_COLOR is honoured unless colour is asked for") {
  CHECK(wants_colour(ColourSetting::Auto, ""));
  CHECK_FALSE(wants_colour(ColourSetting::Auto, "1"));
  CHECK(wants_colour(ColourSetting::Always, "1"));
  CHECK_FALSE(wants_colour(ColourSetting::Never, ""));
}
