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
  facts.setup_bytes({});
  CHECK(facts.learn(Report{Kind::KeyboardFlags, 0}) == "\x1b[>15u\x1b[?u\x1b[<u\x1b[c");
  for (const Report& report :
       {Report{Kind::Attributes}, {Kind::KeyboardFlags, flags}, {Kind::Attributes}})
    CHECK(facts.learn(report).empty());
  return facts;
}

} // namespace

TEST_CASE("half blocks give way to ASCII where one takes more than a cell") {
  TerminalFacts facts{xterm};
  facts.setup_bytes({});
  const int width = GENERATE(1, 2, 3);
  facts.learn(Report{Kind::CursorColumn, width});
  facts.learn(Report{Kind::CursorColumn, 1 + width % 3});
  CHECK(facts.look({}).glyphs == (width == 1 ? Glyphs::Half : Glyphs::Ascii));
}

TEST_CASE("TERM=xterm gets 256 colours once the terminal has shown that it has them") {
  TerminalFacts facts{xterm};
  CHECK(facts.setup_bytes({}).contains("]4;255;?"));
  CHECK(facts.palette().depth == display::Palette::Depth::Eight);
  facts.learn(Report{Kind::PaletteColour});
  CHECK(facts.palette().depth == display::Palette::Depth::Full);
}

TEST_CASE("key releases are asked for only in play, and only of a terminal that grants them") {
  const int flags = GENERATE(1, 15);
  TerminalFacts facts = granting(flags);
  CHECK(facts.has_key_releases() == (flags == 15));
  CHECK(facts.report(Reporting::Clicks).empty());
  CHECK_FALSE(facts.restore_bytes().contains("[<u"));
  CHECK(facts.report(Reporting::Keys).contains("\x1b[>15u") == (flags == 15));
  CHECK(facts.report(Reporting::Keys).empty());
  CHECK(facts.restore_bytes().contains("\x1b[<u") == (flags == 15));
}

TEST_CASE("key releases end when the key that opened a menu has come up") {
  TerminalFacts facts = granting(15);
  facts.report(Reporting::Keys);
  facts.learn(input::Key{U'p', input::Stroke::Press});
  CHECK_FALSE(facts.report(Reporting::Clicks).contains("[<u"));
  CHECK(facts.is_reporting());
  facts.learn(input::Key{U'p', input::Stroke::Release});
  CHECK(facts.report(Reporting::Clicks) == "\x1b[<u\x1b[c");
  CHECK_FALSE(facts.is_reporting());
  CHECK(facts.answers_owed() == 1);
  CHECK(facts.restore_bytes().contains("[<u"));
}

TEST_CASE("auto takes the finest glyphs that a terminal is known to draw, and else half blocks") {
  const auto [name, glyphs] =
      GENERATE(table<std::string, Glyphs>({{"kitty(0.19.2)", Glyphs::Half},
                                           {"kitty(0.26.5)", Glyphs::Sextant},
                                           {"kitty(0.40.0)", Glyphs::Octant},
                                           {"kitty(1.0.0)", Glyphs::Octant},
                                           {"VTE(7600)", Glyphs::Sextant},
                                           {"VTE(8001)", Glyphs::Octant},
                                           {"ghostty 1.1.0", Glyphs::Sextant},
                                           {"ghostty 1.1.3-HEAD", Glyphs::Octant},
                                           {"foot(1.21.0)", Glyphs::Octant},
                                           {"Konsole 25.04.2", Glyphs::Sextant},
                                           {"WezTerm 20240203-110809-5046fc22", Glyphs::Sextant},
                                           {"iTerm2 3.5.0", Glyphs::Half},
                                           {"iTerm2 3.6.7", Glyphs::Sextant},
                                           {"XTerm(398)", Glyphs::Half},
                                           {"xterm.js(6.0.0)", Glyphs::Half},
                                           {"tmux 3.5a", Glyphs::Half},
                                           {"kitty", Glyphs::Half},
                                           {"kitty(99999999999999999999)", Glyphs::Half},
                                           {"", Glyphs::Half}}));
  const auto look_with = [&, &name = name](const TerminalClaims& claims) {
    TerminalFacts facts{claims};
    facts.learn(Report{Kind::Name, 0, name});
    facts.learn(Report{Kind::Attributes, 0, "62"});
    return facts.look({}).glyphs;
  };
  CAPTURE(name);
  CHECK(look_with({"xterm-kitty"}) == glyphs);
  CHECK(look_with({.name = "screen", .multiplexed = true}) == Glyphs::Half);
  CHECK(look_with({.name = "xterm", .finest_measurable = Glyphs::Quadrant}) ==
        std::min(glyphs, Glyphs::Quadrant));
}

TEST_CASE("a VTE with no name is known by its unit id, which no other terminal is asked for") {
  const auto [model, unit_id, glyphs] =
      GENERATE(table<std::string, std::string, Glyphs>({{"65;7006;1", "7E565445", Glyphs::Sextant},
                                                        {"65;5800;1", "7E565445", Glyphs::Half},
                                                        {"65;7006;1", "00000000", Glyphs::Half},
                                                        {"1;95;0", "", Glyphs::Half}}));
  TerminalFacts facts{xterm};
  CHECK_FALSE(facts.setup_bytes({}).contains("[=c"));
  CHECK(facts.learn(Report{Kind::Model, 0, model}).contains("[=c") == !unit_id.empty());
  for (const Report& report : {Report{Kind::Attributes, 0, "65;1;9"},
                               {Kind::UnitId, 0, unit_id},
                               {Kind::Attributes, 0, "65;1;9"}})
    facts.learn(report);
  CHECK(facts.look({}).glyphs == glyphs);
}

TEST_CASE("whatever a terminal calls itself, its kind is a plain word") {
  CHECK(kind_of("Ev=il\n#\x1b[2J(1.0)") == "ev-il----2j");
}
