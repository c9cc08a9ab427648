#include "invaders/screens/records.hpp"

#include "invaders/screens/menu.hpp"
#include "invaders/screens/replay.hpp"
#include "invaders/screens/score_tables.hpp"

#include <format>

namespace invaders::screens {
namespace {

using render::Colour;

/// The player's best in each table of all time. Those from before there were totals are in the
/// tables alone.
std::map<store::Table, store::ModeTotals> own_totals(const store::StorageSnapshot& snapshot,
                                                     const std::string& name) {
  std::map<store::Table, store::ModeTotals> all = snapshot.totals.modes;
  for (const store::Score& score : snapshot.scores.all()) {
    if (score.name != name || score.player != 1 || score.table.together) continue;
    store::ModeTotals& own = all[{score.table.mode, std::nullopt, score.table.revision}];
    if (score.points > own.best)
      std::tie(own.best, own.best_level, own.best_game_id) =
          std::tuple{score.points, score.level, score.game_id};
  }
  return all;
}

std::vector<render::Line> totals_lines(const store::StorageSnapshot& snapshot) {
  store::ModeTotals sum;
  for (const auto& [table, own] : snapshot.totals.modes) {
    sum.games += own.games;
    sum.seconds += own.seconds;
    sum.shots += own.shots;
    sum.hits += own.hits;
  }
  const int accuracy = game::accuracy_percent(sum.hits, sum.shots);
  return {{"◄ YOUR BESTS AND TOTALS ►", Colour::Cyan},
          {counted(sum.games, "game") + ", " + clock_text(std::chrono::seconds{sum.seconds}) +
           " of play"},
          {std::format("{}, {}% accuracy", counted(sum.shots, "shot"), accuracy)},
          {"Longest daily run: " + counted(snapshot.totals.longest_run, "day")}};
}

class Records : public MenuScreen {
public:
  explicit Records(Context& shared) : MenuScreen{shared} {
    const store::Table chosen{context.options.mode};
    if (!snapshot().scores.top(chosen).empty()) table_ = chosen;
    context.games.take_loaded();
  }

private:
  [[nodiscard]] const store::StorageSnapshot& snapshot() const { return context.games.snapshot(); }
  [[nodiscard]] int columns() const { return std::min(score_columns, context.size.columns - 6); }

  void on_show(Instant /*now*/) override { selected = table_ ? 1 : 0; }

  void turn_page(game::Direction direction) {
    std::vector<std::optional<store::Table>> pages{std::nullopt};
    pages.append_range(snapshot().scores.tables());
    table_ = next_of(pages, table_, direction);
    selected = std::min(selected, items().size() - 2);
    context.notices.drop_seen();
  }

  std::vector<MenuItem> items() override {
    const auto turn = [this](game::Direction direction) { turn_page(direction); };
    std::vector<MenuItem> all{{"NEXT TABLE", {}, {}, turn}};
    const auto add_row = [&](const std::string& label, std::uint64_t game_id) {
      const auto load = [this, game_id] {
        context.games.request(store::request::Load{game_id});
        return Transition{};
      };
      all.push_back({pad_right(clipped(label, columns()), columns()), load, {}, turn});
    };
    if (table_) {
      for (int place = 0; const store::Score& score : snapshot().scores.top(*table_))
        add_row(score_line(score, ++place, columns()), score.game_id);
    } else {
      for (const auto& [table, own] : own_totals(snapshot(), context.options.name)) {
        if (own.best > 0 && all.size() <= store::ScoreBook::places)
          add_row(pad_right(title_of(table), 15) + pad_left(std::to_string(own.best), 8) +
                      pad_left("L" + std::to_string(own.best_level), 5),
                  own.best_game_id);
      }
    }
    all.push_back({"BACK", [] { return Transition{Close::This}; }, {}, turn});
    return all;
  }

  Transition advance(Instant /*now*/) override {
    std::optional<store::Replay> replay = context.games.take_loaded();
    if (!replay) return {};
    context.replay = std::move(replay);
    return {Close::This, replay_screen(context)};
  }

  void draw(render::Scene& scene) override {
    render::Panel panel{.title = "RECORDS",
                        .least_columns = columns() + 2,
                        .least_rows = store::ScoreBook::places + 4};
    if (table_) {
      panel.lines = {{"◄ " + title_of(*table_) + " ►", Colour::Cyan},
                     {"Choose a game to watch it."}};
      if (context.options.is_club())
        panel.lines.push_back(
            {standing_line(snapshot().scores, *table_, context.options.name), Colour::Green});
    } else {
      panel.lines = totals_lines(snapshot());
    }
    draw_with_menu(scene, panel);
  }

  std::optional<store::Table> table_; ///< None for the player's own page.
};

} // namespace

ScreenPointer records_screen(Context& context) {
  return std::make_unique<Records>(context);
}

} // namespace invaders::screens
