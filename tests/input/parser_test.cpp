#include "invaders/game/random.hpp"
#include "invaders/input/bindings.hpp"
#include "invaders/input/parser.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::input;
using namespace std::chrono_literals;
using Events = std::vector<Event>;
using Gesture = Pointer::Gesture;
using Kind = Report::Kind;

namespace {

Events parse(std::string_view bytes) {
  Events events;
  Parser{}.feed(bytes, {}, events);
  return events;
}

std::optional<Action> action_of(std::string_view bytes) {
  return Bindings{}.action_of(std::get<Key>(parse(bytes).at(0)));
}

} // namespace

TEST_CASE("arrows come in either form, and characters as UTF-8") {
  CHECK(parse("\x1b[D\x1bOC") == Events{Key{key::left, Stroke::Press}, Key{key::right}});
  CHECK(parse("aф\r\n") == Events{Key{U'a'}, Key{U'ф'}, Key{key::enter}, Key{key::enter}});
  CHECK(parse("\xd1 \xff") == Events{Key{U' '}});
}

TEST_CASE("the kitty protocol reports presses, repeats and releases") {
  CHECK(parse("\x1b[32u\x1b[1;1:2C\x1b[1;129:3D") == Events{Key{U' ', Stroke::Press},
                                                            Key{key::right, Stroke::Repeat},
                                                            Key{key::left, Stroke::Release}});
}

TEST_CASE("keys mean the same whatever the case, the locks or the layout") {
  CHECK(action_of("D") == Action::Right);
  CHECK(action_of("\x1b[100;65u") == Action::Right);
  CHECK(action_of("\x1b[32;129u") == Action::Fire);
  CHECK(action_of("\x1b[1092::97u") == Action::Left);
  CHECK(action_of("\x1b[47:63;2u") == Action::Help);
  CHECK(action_of("\x1b[99;5u") == Action::Interrupt);
  CHECK(action_of("\x1b[1089::99;133u") == Action::Interrupt);
  CHECK(action_of("\x1b[57414u") == Action::Choose);
  CHECK(action_of("\x1b[57417u") == Action::Left);
  CHECK(action_of("\x1b[57418u") == Action::Right);
  CHECK(action_of("\x1b[57419u") == Action::Up);
  CHECK(action_of("\x1b[57420u") == Action::Down);
  CHECK_FALSE(action_of("\x1b[57441u"));
  // On AZERTY, Z lies where W does; a Latin letter is never taken for another.
  CHECK_FALSE(action_of("\x1b[122::119u"));
}

TEST_CASE("mouse reports count cells from zero, and include the wheel") {
  CHECK(parse("\x1b[<0;14;7M\x1b[<32;18;7M\x1b[<0;18;7m\x1b[<35;1;1M\x1b[<64;1;1M\x1b[M #$") ==
        Events{Pointer{Gesture::Press, 13, 6}, Pointer{Gesture::Drag, 17, 6},
               Pointer{Gesture::Release, 17, 6}, Pointer{Gesture::Hover, 0, 0},
               Pointer{Gesture::WheelUp, 0, 0}, Pointer{Gesture::Press, 2, 3}});
}

TEST_CASE("a terminal's answers are reports, not keys") {
  CHECK(parse("\x1b[?1u\x1b[?62;c\x1b[0n\x1b[1;3R\x1b[O\x1b[I") ==
        Events{Report{Kind::KeyboardFlags, 1}, Report{Kind::Attributes, 0, "62;"},
               Report{Kind::Status}, Report{Kind::CursorColumn, 2}, Report{Kind::FocusLost}});
  CHECK(parse("\x1b]11;rgb:1e1e/ffff/0000\x1b\\\x1b]11;rgb:0/1/0\a") ==
        Events{Report{Kind::Background, 0x1EFF00}, Report{Kind::Background, 0x001100}});
  CHECK(parse("\x1b]4;255;rgb:eeee/eeee/eeee\a") == Events{Report{Kind::PaletteColour}});
  CHECK(parse("\x1b"
              "0nq") == Events{Report{Kind::Status}, Key{U'q'}});
}

TEST_CASE("a lone Esc is the Esc key after 50 ms, and the rest of a late arrow is no letter") {
  Parser parser;
  Events events;
  parser.feed("\x1b", {}, events);
  parser.feed("", Instant{49ms}, events);
  CHECK(events.empty());
  CHECK(parser.deadline() == Instant{50ms});
  parser.feed("", Instant{50ms}, events);
  parser.feed("[D", Instant{200ms}, events);
  CHECK(events == Events{Key{key::escape}, Key{key::left, Stroke::Press}});
}

TEST_CASE("pastes, unknown sequences and endless parameters press no key") {
  CHECK(parse("\x1b[200~qq\x1b[D\x03\x1b\x1b[201~a") == Events{Key{U'a'}});
  CHECK(parse("\x1b[15~\x1bOP\x1b[[A\x1bPqq\x1b\\\x1b[>1;2u").empty());
  CHECK(parse("\x1b[" + std::string(100'000, '1') + "Da") == Events{Key{U'a'}});
}

TEST_CASE("no unfinished sequence takes the keyboard away for good") {
  const std::string opening =
      GENERATE("\x1b[1;", "\x1b]11;", "\x1bP", "\x1bO", "\x1b[M", "\x1b[200~");
  Parser parser;
  Events events;
  parser.feed(opening, {}, events);
  parser.feed("q", Instant{Parser::sequence_timeout}, events);
  CHECK(events == Events{Key{U'q'}});
  if (opening != "\x1b[200~") CHECK(parse(opening + "\x03") == Events{Key{3}});
}

TEST_CASE("any bytes give the same events wherever the reads split them") {
  constexpr std::array<std::string_view, 20> pieces{
      "\x1b", "\x1b[", "\x1b]", "O",  "<",  "?",    ";",         ":",    "1",    "97",
      "u",    "M",     "D",     "\a", "\\", "200~", "\x1b[201~", "\xd1", "\x84", "11;rgb:0/0/0"};
  game::Random random{1};
  for (int round = 0; round < 500; ++round) {
    std::string bytes;
    while (bytes.size() < 80)
      bytes += random.one_in(8) ? std::string(1, static_cast<char>(random.below(256)))
                                : std::string{pieces[random.below(pieces.size())]};
    Parser parser;
    Events events;
    Instant now;
    for (std::size_t at = 0; at < bytes.size(); now += 10ms) {
      const std::size_t length = 1 + random.below(std::size_t{5});
      parser.feed(std::string_view{bytes}.substr(at, length), now, events);
      at += length;
    }
    REQUIRE(events == parse(bytes));
  }
}

TEST_CASE("after any bytes and a silence, a key is reported alone") {
  constexpr std::array<std::string_view, 12> pieces{"\x1b", "[",  "]", "O",    "0",    "M",
                                                    "\\",   "\a", "a", "\xd1", "200~", "\x1b[201~"};
  constexpr std::size_t length = 4;
  // Every string of that many pieces, after an Esc that may or may not mean Alt.
  for (std::size_t number = 0; number < std::size_t{12} * 12 * 12 * 12; ++number) {
    std::string bytes = "\x1b";
    for (std::size_t rest = number, place = 0; place < length; ++place, rest /= pieces.size())
      bytes += pieces[rest % pieces.size()];
    Parser parser;
    Events events;
    parser.feed(bytes, {}, events);
    parser.feed("", Instant{Parser::sequence_timeout}, events);
    events.clear();
    parser.feed("\x03", Instant{Parser::sequence_timeout}, events);
    INFO("string " << number);
    REQUIRE(events == Events{Key{3}});
  }
}
