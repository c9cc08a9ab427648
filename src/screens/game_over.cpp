#include "invaders/screens/game_over.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/screens/menu.hpp"
#include "invaders/screens/name_entry.hpp"
#include "invaders/screens/pair_game.hpp"
#include "invaders/screens/playing.hpp"
#include "invaders/screens/replay.hpp"
#include "invaders/screens/results.hpp"
#include "invaders/screens/score_tables.hpp"

#include <format>

namespace invaders::screens {
namespace {

ScreenPointer next_game_screen(Context& context) {
  store::Recording next{context.games.describe_next_game()};
  return next.info().accounts ? pair_screen(context, std::move(next), play::Entry::Meet)
                              : playing_screen(context, std::move(next));
}

ScreenPointer own_replay_screen(Context& context) {
  store::Replay replay = store::read_replay(context.game().recording().text());
  context.games.close();
  context.replay = std::move(replay);
  return replay_screen(context);
}

class GameOver : public MenuScreen {
  using MenuScreen::MenuScreen;

  [[nodiscard]] play::Record record() const {
    const std::optional<play::LastGame>& last = context.games.last_game();
    const bool is_this =
        last && context.games.is_players_game() && last->result.info.id == context.game().info().id;
    return is_this ? last->record : play::Record::None;
  }

  void on_show(Instant now) override {
    MenuScreen::on_show(now);
    if (record() != play::Record::None && context.game().is_heard() &&
        !std::exchange(celebrated_, true))
      context.channel.send({game::EventKind::Record}, now);
  }

  std::vector<MenuItem> items() override {
    std::vector all{opening_item("WATCH AGAIN", context, replay_screen, Close::All)};
    if (context.games.is_players_game()) {
      all = {opening_item("PLAY AGAIN", context, next_game_screen, Close::All),
             opening_item("WATCH", context, own_replay_screen, Close::All)};
    }
    all.push_back(closing_item("BACK TO TITLE", Close::All));
    all.push_back(closing_item("QUIT", Close::Program));
    return all;
  }

  Transition on_action(input::Action action, Instant now) override {
    return action == input::Action::Pause ? Close::All : MenuScreen::on_action(action, now);
  }

  /// Empty outside a club.
  [[nodiscard]] std::string club_standing(const store::GameInfo& info) const {
    if (!context.options.is_club() || !context.games.is_players_game() ||
        info.ranking == store::Ranking::None)
      return {};
    return standing_line(context.games.snapshot().scores, table_of(info), entered_name(info));
  }

  void draw(render::Scene& scene) override {
    const store::Recording& recording = context.game().recording();
    const store::GameInfo& info = recording.info();
    render::Panel panel = result_panel(scene, recording);
    if (!context.games.unsaved().empty()) {
      panel.lines.push_back({"NOT SAVED YET", render::Colour::Orange});
    } else if (const std::string standing = club_standing(info); !standing.empty()) {
      panel.lines.push_back({upper_case(standing), render::Colour::Green});
    } else if (const auto rank = context.games.snapshot().scores.rank_of(table_of(info), info.id)) {
      panel.lines.push_back(
          {std::format("RANK {} OF {}", *rank,
                       info.ranking == store::Ranking::Daily ? "THE DAY" : "ALL TIME"),
           render::Colour::Green});
    } else {
      panel.lines.push_back(
          {info.ranking == store::Ranking::None ? "NO RANK WITH A SEED" : "NOT IN THE TOP TEN"});
    }
    if (record() != play::Record::None) {
      panel.headline = "RECORD";
      panel.lines.push_back(
          {record() == play::Record::Table ? "* A NEW RECORD! *" : "* YOUR BEST YET! *",
           render::Colour::Yellow});
    }
    panel.aside = table_lines(context.games.snapshot().scores, table_of(info), info.id);

    if (!context.games.is_players_game() && !recording.match().is_over())
      panel = {.title = "END OF THE REPLAY"};
    draw_with_menu(scene, panel);
  }

  bool celebrated_ = false;
};

} // namespace

ScreenPointer end_game(Context& context) {
  return context.games.needs_name() ? name_entry_screen(context) : game_over_screen(context);
}

ScreenPointer game_over_screen(Context& context) {
  context.games.finish();
  context.games.refresh();
  return std::make_unique<GameOver>(context);
}

} // namespace invaders::screens
