#include "invaders/store/totals.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

using namespace invaders;
using namespace invaders::store;
using std::chrono::days;

namespace {

constexpr Date first_day{std::chrono::year{2027} / 1 / 2};

Result game_of(std::uint64_t id, std::int64_t points, Ranking ranking, Date date = first_day) {
  return {{{}, id, "ada", date, ranking}, points, 2, 600, {.shots = 10, .hits = 4}};
}

Totals some_totals() {
  Totals totals;
  totals.add(game_of(1, 100, Ranking::Daily));
  Result swarm = game_of(2, 900, Ranking::AllTime);
  swarm.info.setup.mode = game::Mode::Swarm;
  totals.add(swarm);
  return totals;
}

} // namespace

TEST_CASE("each game counts once, and only a ranked one can be the best") {
  Totals totals;
  for (const Result& result : {game_of(1, 100, Ranking::AllTime), game_of(2, 900, Ranking::None),
                               game_of(1, 100, Ranking::AllTime), game_of(3, 0, Ranking::AllTime)})
    totals.add(result);
  CHECK(totals.modes.at({}) == ModeTotals{2, 20, 20, 8, 100, 2, 1});
}

TEST_CASE("a run of days grows once a day, lasts through the next, and ends at a gap") {
  Totals totals;
  std::uint64_t id = 0;
  for (const int later : {0, 1, 1, 2, 0})
    totals.add(game_of(++id, 10, Ranking::Daily, first_day + days{later}));
  CHECK(std::array{totals.run_of_days(first_day + days{2}), totals.run_of_days(first_day + days{3}),
                   totals.run_of_days(first_day + days{4})} ==
        std::array<std::int64_t, 3>{3, 3, 0});
  totals.add(game_of(++id, 10, Ranking::Daily, first_day + days{4}));
  CHECK(std::pair{totals.run, totals.longest_run} == std::pair<std::int64_t, std::int64_t>{1, 3});
}

TEST_CASE("a daily game under a clock that was a year ahead does not stop later runs") {
  Totals totals;
  totals.add(game_of(1, 10, Ranking::Daily, first_day + days{365}));
  totals.add(game_of(2, 10, Ranking::Daily, first_day));
  CHECK(totals.run_of_days(first_day) == 1);
}

TEST_CASE("totals come back from their file, however an editor has left it") {
  const TotalsReading reading =
      read_totals(test::untidied(test::replaced(to_text(some_totals()), "swarm", "Swarm ")));
  CHECK_FALSE(reading.damaged);
  CHECK(reading.totals == some_totals());
}

TEST_CASE("damaged totals are known to be, and lose only their damaged lines") {
  const std::string text = to_text(some_totals());
  for (std::size_t length = 0; length + 1 < text.size(); ++length)
    REQUIRE(read_totals(text.substr(0, length)).damaged);
  const TotalsReading reading = read_totals(test::replaced(text, " 900 ", " -900 "));
  CHECK(std::tuple{reading.damaged, reading.totals.modes.size(), reading.totals.run} ==
        std::tuple{true, 1U, 1});
  CHECK_THROWS_AS(read_totals("invaders totals 2\n"), NewerFormat);
}
