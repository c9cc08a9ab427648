#include "invaders/app/diagnosis.hpp"
#include "invaders/app/terminal_facts.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::app;
using Kind = input::Report::Kind;
using render::Glyphs;

TEST_CASE("half blocks give way to ASCII where one takes more than a cell") {
  TerminalFacts facts{"xterm", 8, false, {}};
  facts.greeting();
  const int width = GENERATE(1, 2, 3);
  facts.learn({Kind::CursorColumn, width});
  facts.learn({Kind::CursorColumn, 1 + width % 3});
  CHECK(facts.look().glyphs == (width == 1 ? Glyphs::HalfBlocks : Glyphs::Ascii));
}

TEST_CASE("NO_COLOR is honoured unless colour is asked for") {
  Options options;
  CHECK(TerminalFacts{"xterm", 8, false, options}.look().colour);
  CHECK_FALSE(TerminalFacts{"xterm", 8, true, options}.look().colour);
  options.colour = ColourWish::Always;
  CHECK(TerminalFacts{"xterm", 8, true, options}.look().colour);
}

TEST_CASE("key releases are asked for once, and only of a terminal that knows them") {
  TerminalFacts facts{"xterm", 8, false, {}};
  CHECK_FALSE(contains(facts.greeting() + facts.farewell(), "[<u"));
  CHECK(facts.learn({Kind::KeyboardProtocol}) == "\x1b[>15u");
  CHECK(facts.learn({Kind::KeyboardProtocol}).empty());
  CHECK(contains(facts.farewell(), "\x1b[<u"));
}

TEST_CASE("where a name may be typed, the keys' text is asked for too") {
  Options options;
  options.kiosk = true;
  CHECK(TerminalFacts{"xterm", 8, false, options}.learn({Kind::KeyboardProtocol}) == "\x1b[>31u");
}

TEST_CASE("a diagnosis says what it found and what to change") {
  Diagnosis found;
  found.size = {70, 20};
  found.terminal_name = "odd\x1b";
  const std::string text = report(found);
  for (const char* part :
       {"odd?", "70x20, too small", "80x23", "does not answer", "--keys latch", "SOUND OVER SSH"})
    CHECK(contains(text, part));
}
