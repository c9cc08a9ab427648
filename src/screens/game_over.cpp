#include "invaders/screens/game_over.hpp"

#include "invaders/screens/game_screen.hpp"
#include "invaders/screens/menu.hpp"
#include "invaders/screens/name_entry.hpp"
#include "invaders/screens/playing.hpp"
#include "invaders/screens/replay.hpp"
#include "invaders/screens/score_tables.hpp"

namespace invaders::screens {
namespace {

ScreenPointer next_game_screen(Context& context) {
  return playing_screen(context, store::Recording{context.games.describe_next_game()});
}

class GameOver : public MenuScreen {
  using MenuScreen::MenuScreen;

  std::vector<MenuItem> items() override {
    std::vector all{context.games.is_players_game()
                        ? opening_item("PLAY AGAIN", context, next_game_screen, Close::All)
                        : opening_item("WATCH AGAIN", context, replay_screen, Close::All)};
    all.push_back(closing_item("BACK TO TITLE", Close::All));
    all.push_back(closing_item("QUIT", Close::Program));
    return all;
  }

  Transition on_action(input::Action action, Instant now) override {
    return action == input::Action::Pause ? Close::All : MenuScreen::on_action(action, now);
  }

  void draw(render::Scene& scene) override {
    const store::Recording& recording = context.game().recording();
    render::Panel panel = result_panel(scene, recording.match());
    panel.aside = table_lines(context.games.snapshot().scores, table_of(recording.info()),
                              recording.info().id);
    if (!context.games.unsaved().empty())
      panel.lines.push_back({"NOT SAVED YET", render::Colour::Orange});
    if (!context.games.is_players_game() && !recording.match().is_over())
      panel = {.title = "END OF THE REPLAY"};
    draw_with_menu(scene, panel);
  }
};

} // namespace

ScreenPointer end_game(Context& context) {
  return context.games.needs_name() ? name_entry_screen(context) : game_over_screen(context);
}

ScreenPointer game_over_screen(Context& context) {
  context.games.finish();
  context.games.request(store::request::Refresh{});
  return std::make_unique<GameOver>(context);
}

render::Panel result_panel(render::Scene& scene, const game::Match& match) {
  using render::Colour;
  scene.tint(scene.geometry().height, scene.size().rows * scene.geometry().height, Colour::Dim);
  render::Panel panel{.headline = "GAME OVER", .title = "GAME OVER"};
  const auto& players = match.players();
  for (std::size_t index = 0; index < players.size(); ++index) {
    if (players.size() > 1) {
      const bool wins = players[index].score > players[1 - index].score;
      panel.lines.push_back({player_name(index) + (wins ? " WINS" : ""), Colour::Cyan});
    }
    panel.lines.push_back({standing(players[index]), Colour::White});
  }
  return panel;
}

} // namespace invaders::screens
