#include "invaders/options/visitor_command.hpp"
#include "invaders/screens/score_tables.hpp"
#include "invaders/store/news.hpp"
#include "support/screens_fixture.hpp"

using namespace invaders;
using namespace invaders::store;
using namespace invaders::test;

namespace {

Score score(std::int64_t points, const std::string& name) {
  return {{}, points, 1, {}, static_cast<std::uint64_t>(points), 1, name};
}

/// Eleven games of ada's, above one of bo's.
ScoreBook crowded_book() {
  ScoreBook book;
  book.enter(score(50, "bo"));
  for (int game = 0; game < 11; ++game)
    book.enter(score(100 + game, "ada"));
  return read_scores(to_text(book)).book;
}

options::Options after(std::string_view command) {
  options::Options options;
  options::apply_visitor_command(command, options);
  return options;
}

} // namespace

TEST_CASE("a club's table has one row for each name, and the ten best games are kept too") {
  ScoreBook book = crowded_book();
  CHECK(book.top({}).back() == score(101, "ada"));
  CHECK_FALSE(book.standing_of({}, "bo"));
  book.listing = Listing::BestOfEachName;
  CHECK(book.top({}) == std::vector{score(110, "ada"), score(50, "bo")});
  CHECK(screens::standing_line(book, {}, "bo") == "Your best: 50, rank 2 of 2");
  book.remove(110);
  CHECK(book.top({})[0] == score(109, "ada"));
}

TEST_CASE("whatever is entered, each name keeps its best, in order") {
  game::Random random{1};
  ScoreBook book;
  book.listing = Listing::BestOfEachName;
  std::map<std::string, std::int64_t> bests;
  for (std::uint64_t id = 0; id < 400; ++id) {
    const Score entry{
        {}, random.between(1, 300), 1, {}, id, 1, "p" + std::to_string(random.below(30))};
    book.enter(entry);
    bests[entry.name] = std::max(bests[entry.name], entry.points);
  }
  CHECK(book.all().size() < bests.size() + ScoreBook::places);
  REQUIRE(book.ranked({}).size() == bests.size());
  for (const auto& [name, best] : bests) {
    const Standing standing = book.standing_of({}, name).value();
    CHECK(standing.best.points == best);
    CHECK(standing.rank > std::ranges::count_if(bests, [&](const auto& other) {
            return other.second > standing.best.points;
          }));
  }
}

TEST_CASE("a table holds a thousand names, and the fullest file is within the limit") {
  std::vector<Score> scores;
  for (int number = 1; number <= 1100; ++number)
    scores.push_back(score(1'000'000 + number,
                           std::string(longest_name_bytes - 4, 'n') + std::to_string(number)));
  const ScoreBook book{scores};
  CHECK(book.all().size() == ScoreBook::most_names);
  // Those of all time, of pairs, and of three days; and ten names in each of 28 days more.
  CHECK(to_text(book).size() * (5 + 3 + 3 * 4 + 2) < largest_scores_bytes);
}

TEST_CASE("a member is told who has beaten them since their last visit") {
  ScoreBook book = crowded_book();
  book.listing = Listing::BestOfEachName;
  const auto line = [&](std::string_view name, bool are_new) {
    return greeting(name, news_for(book, name, [=](const Score&) { return are_new; }));
  };
  CHECK(line("bo", true) == "ada beat you in CLASSIC, 110 to 50.");
  CHECK(line("ada", true) == "Welcome back, ada. 1 new best since your last visit.");
  CHECK(line("bo", false) == "Welcome back, bo. No new bests since your last visit.");

  ScreensFixture fixture{{"--kiosk", "--name=bo", "--club=The Basement"}};
  fixture.reply(StorageSnapshot{.scores = crowded_book(),
                                .saved_games = {},
                                .today = {},
                                .news = News{.is_first_visit = true}});
  for (const char* part : {"The Basement", "Welcome, bo", "Your best: 50, rank 2 of 2"})
    CHECK(fixture.shows(part));
}

TEST_CASE("a visitor's command is a fixed word, with at most a name") {
  using options::Task;
  CHECK(after("").task == Task::Play);
  CHECK(after("invaders").task == Task::Play);
  CHECK(after(" Daily ").daily);
  CHECK(after("together").task == Task::Together);
  CHECK(after("scores").task == Task::Scores);
  CHECK(after("invaders --listen").task == Task::Listen);
  CHECK(after("join Ada L").wanted_game == "Ada L");
  const options::Options sly = after("watch --name=ada \x1b");
  CHECK(std::tuple{sly.task, sly.wanted_game, sly.name} ==
        std::tuple{Task::Watch, "--name=ada ?", ""});
  for (const char* command : {"sh", "--name ada", "scores --data-dir=/", "daily; id",
                              "remove-score 00c0ffee00c0ffee", "replay x", "guest k", "--"})
    CHECK_THROWS_AS(after(command), options::UsageError);
  CHECK_THROWS_AS(after("join " + std::string(200, 'x')), options::UsageError);
}
