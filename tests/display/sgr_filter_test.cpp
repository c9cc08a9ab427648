#include "invaders/display/sgr_filter.hpp"
#include "support/catch.hpp"

using invaders::display::Separation;
using invaders::display::SgrFilter;

namespace {

/// With '^' for Esc, after a first glyph in the default colours.
std::string filtered(std::string bytes, Separation separation = Separation::None) {
  std::ranges::replace(bytes, '^', '\x1b');
  SgrFilter filter;
  filter.restart(separation);
  std::string out;
  filter.append("x", out);
  out.clear();
  filter.append(bytes, out);
  std::ranges::replace(out, '\x1b', '^');
  std::ranges::replace(out, '\0', '|');
  return out;
}

} // namespace

TEST_CASE("a reset between two frames of the same colour is dropped") {
  CHECK(filtered("^[91ma^[39m^(B^[m^[2;3H^[91mb") == "^[91ma^[2;3Hb");
}

TEST_CASE("only the colour that changes is sent") {
  CHECK(filtered("^[38;5;46m^[48;5;16ma^[38;5;1m^[48;5;16mb") == "^[38;5;46;48;5;16ma^[38;5;1mb");
  CHECK(filtered("^[38;5;3m^[104ma^[48:5:16mb") == "^[38;5;3;104ma^[48:5:16mb");
}

TEST_CASE("blanks and erasures take the background but not the foreground") {
  CHECK(filtered("^[31m^[42m  ^[39;49m^[K") == "^[42m  ^[49m^[K");
}

TEST_CASE("bold ends with a reset, after which the colours are set again") {
  CHECK(filtered("^[0;10;1m^[31m^[40ma^[0;10m^[31m^[40mb") == "^[1;31;40ma^[0;31;40mb");
}

TEST_CASE("a line feed, which may scroll, takes the background") {
  CHECK(filtered("^[42m\n^[49m\r") == "^[42m\n\r");
}

TEST_CASE("REP is written out") {
  CHECK(filtered("a^[4bc") == "aaaaac");
}

TEST_CASE("for xterm, no block is drawn in one string with its neighbours") {
  CHECK(filtered("a▀▀ ▄^[39mé", Separation::Nul) == "a|▀|▀| |▄|é");
  CHECK(filtered("^[31m▀^[39m ^[31m▀", Separation::Colour) == "^[31m▀^[39m ^[31m▀");
}

TEST_CASE("reverse ends before anything else is drawn or erased") {
  CHECK(filtered("^[0;7m^[31ma^[m^[31mb^[7mc^[27m^[K") == "^[7;31ma^[27mb^[7mc^[27m^[K");
}

TEST_CASE("cursor moves that an absolute one undoes are left out, and no others") {
  CHECK(filtered("a\r^[22d^[22;31H b^[4;5H^[4;15Hc") == "a^[22;31H b^[4;15Hc");
  CHECK(filtered("a\r^[23d^[1P^[2;2H\b^[Ab\n^[3;3H") == "a\r^[23d^[1P^[2;2H\b^[Ab\n^[3;3H");
}
