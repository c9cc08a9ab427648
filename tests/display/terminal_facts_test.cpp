#include "invaders/display/terminal_facts.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::display;
using Kind = input::Report::Kind;
using input::Report;
using render::Glyphs;

namespace {

const TerminalClaims xterm{"xterm", 8, 256};

/// After the answers of a terminal that grants `flags` of the keyboard protocol.
TerminalFacts granting(int flags) {
  TerminalFacts facts{xterm};
  facts.setup_bytes(false);
  CHECK(facts.learn(Report{Kind::KeyboardFlags, 0}) == "\x1b[>15u\x1b[?u\x1b[<u\x1b[c");
  for (const Report& report :
       {Report{Kind::Attributes}, {Kind::KeyboardFlags, flags}, {Kind::Attributes}})
    CHECK(facts.learn(report).empty());
  return facts;
}

} // namespace

TEST_CASE("half blocks give way to ASCII where one takes more than a cell") {
  TerminalFacts facts{xterm};
  facts.setup_bytes(false);
  const int width = GENERATE(1, 2, 3);
  facts.learn(Report{Kind::CursorColumn, width});
  facts.learn(Report{Kind::CursorColumn, 1 + width % 3});
  CHECK(facts.look(false).glyphs == (width == 1 ? Glyphs::HalfBlocks : Glyphs::Ascii));
}

TEST_CASE("TERM=xterm gets 256 colours once the terminal has shown that it has them") {
  TerminalFacts facts{xterm};
  CHECK(contains(facts.setup_bytes(false), "]4;255;?"));
  CHECK(facts.palette().depth == display::Palette::Depth::Eight);
  facts.learn(Report{Kind::PaletteColour});
  CHECK(facts.palette().depth == display::Palette::Depth::Full);
}

TEST_CASE("key releases are asked for only in play, and only of a terminal that grants them") {
  const int flags = GENERATE(1, 15);
  TerminalFacts facts = granting(flags);
  CHECK(facts.has_key_releases() == (flags == 15));
  CHECK(facts.report(Reporting::Clicks).empty());
  CHECK_FALSE(contains(facts.restore_bytes(), "[<u"));
  CHECK(contains(facts.report(Reporting::Keys), "\x1b[>15u") == (flags == 15));
  CHECK(facts.report(Reporting::Keys).empty());
  CHECK(contains(facts.restore_bytes(), "\x1b[<u") == (flags == 15));
}

TEST_CASE("key releases end when the key that opened a menu has come up") {
  TerminalFacts facts = granting(15);
  facts.report(Reporting::Keys);
  facts.learn(input::Key{U'p', input::Stroke::Press});
  CHECK_FALSE(contains(facts.report(Reporting::Clicks), "[<u"));
  CHECK(facts.is_reporting());
  facts.learn(input::Key{U'p', input::Stroke::Release});
  CHECK(facts.report(Reporting::Clicks) == "\x1b[<u\x1b[c");
  CHECK_FALSE(facts.is_reporting());
  CHECK(facts.answers_owed() == 1);
}
