#include "invaders/base/utf8.hpp"
#include "invaders/screens/score_tables.hpp"
#include "invaders/store/scores.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

using namespace invaders;
using namespace invaders::store;
using namespace invaders::test;
using game::Mode;

namespace {

constexpr Date day{std::chrono::year{2027} / 1 / 2};

Score score(std::int64_t points, std::uint64_t game_id, Table table = {},
            const std::string& name = "ada") {
  return {table, points, 2, day, game_id, 1, name};
}

ScoreBook three_scores() {
  ScoreBook book;
  book.enter(score(300, 1));
  book.enter(score(200, 2, {Mode::Swarm}, "Zoë 山田"));
  book.enter(score(100, 3, {Mode::Swarm, day}));
  return book;
}

} // namespace

TEST_CASE("a table keeps the best ten, and the earlier of equals stays ahead") {
  ScoreBook book = three_scores();
  for (std::uint64_t id = 10; id < 22; ++id)
    book.enter(score(id < 21 ? 500 : 600, id));
  const std::vector<Score> top = book.top({});
  REQUIRE(top.size() == 10);
  CHECK(std::tuple{top[0].game_id, top[1].game_id, top[9].game_id} == std::tuple{21U, 10U, 18U});
  CHECK_FALSE(book.mentions(1));
  CHECK(book.best({Mode::Swarm}) == 200);
  CHECK(book.best({Mode::Swarm, day}) == 100);
}

TEST_CASE("a game that is entered twice counts once, with its better score") {
  ScoreBook book;
  for (const int points : {100, 300, 200})
    book.enter(score(points, 1));
  CHECK(book.all() == std::vector{score(300, 1)});
}

TEST_CASE("a clock that is a year out erases no daily table") {
  ScoreBook book = three_scores();
  book.drop_old_days(day + std::chrono::days{GENERATE(-365, 365)});
  CHECK(book == three_scores());
}

TEST_CASE("of many days, daily tables last thirty") {
  ScoreBook book;
  for (int age = 0; age < 40; ++age)
    book.enter({{game::Mode::Swarm, day - std::chrono::days{age}}, 100});
  book.drop_old_days(day);
  CHECK(book.all().size() == 30);
  CHECK(book.all().back().table.day == day - std::chrono::days{29});
}

TEST_CASE("scores come back from their file, however an editor has left it") {
  const ScoreReading reading =
      read_scores(untidied(replaced(to_text(three_scores()), "swarm", "SWARM ")));
  CHECK_FALSE(reading.damaged);
  CHECK(reading.book == three_scores());
}

TEST_CASE("a score file that is cut off anywhere is known to be, and keeps its whole lines") {
  const std::string text = to_text(three_scores());
  for (std::size_t length = 0; length + 1 < text.size(); ++length) {
    const ScoreReading reading = read_scores(text.substr(0, length));
    REQUIRE(reading.damaged);
    REQUIRE(std::ssize(reading.book.all()) >=
            std::count(text.data(), text.data() + length, '\n') - 1);
  }
}

TEST_CASE("a damaged line costs only itself, and a newer file is not read") {
  const ScoreReading reading = read_scores(replaced(to_text(three_scores()), " 200 ", " 2\x01 "));
  CHECK(reading.damaged);
  CHECK(reading.book.all().size() == 2);
  CHECK_THROWS_AS(read_scores("invaders scores 3\n"), NewerFormat);
}

TEST_CASE("no name breaks a table's columns, adds a line or reaches the terminal as a control") {
  ScoreBook book;
  std::uint64_t id = 0;
  for (const char* name : {"山田山田山田山田山田", "a\x1b[2J\nclassic", "\xc2\x9b\xff",
                           "\xe2\x80\xae\xe2\x80\xacשלום"})
    book.enter(score(100, ++id, {}, clean_name(name)));
  book = read_scores(to_text(book)).book;
  REQUIRE(book.all().size() == 4);
  const Table classic;
  for (const render::Line& line : screens::table_lines(book, classic)) {
    CHECK(printable(line.text) == line.text);
    CHECK(width_of(line.text) <= 42);
    CHECK((line.text.find("2027") == 16 || line.text.starts_with("TOP TEN")));
  }
  const std::string printed = replaced(screens::print_tables(book, day, false), "\n", "");
  CHECK(printable(printed) == printed);
}

TEST_CASE("a game with no points earns no place") {
  const GameInfo info{{Mode::Classic}, 1, "ada", day, Ranking::AllTime};
  CHECK(scores_of(Recording{info}).empty());
  CHECK(scores_of(perfect_game(info, 300)).size() == 1);
}

TEST_CASE("a name is stored as one line with no control characters") {
  CHECK(clean_name(" a\nb\x1b\x7f\tc ") == "a?b?\?\?c");
  CHECK(clean_name(std::string(100, 'x')).size() == longest_name_bytes);
}
