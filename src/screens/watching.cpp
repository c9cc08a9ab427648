#include "invaders/screens/watching.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/screens/game_screen.hpp"
#include "invaders/screens/help.hpp"
#include "invaders/screens/lobby.hpp"
#include "invaders/screens/pair_labels.hpp"
#include "invaders/screens/results.hpp"

namespace invaders::screens {
namespace {

using live::Stage;

class Watching : public GameScreen {
  using GameScreen::GameScreen;

  [[nodiscard]] const play::Session& session() const { return *context.games.session(); }

  Transition on_action(input::Action action, Instant now) override {
    const bool is_done = context.game().is_over() &&
                         (action == input::Action::Fire || action == input::Action::Choose);
    if (action == input::Action::Help) return {Close::None, help_screen(context)};
    return is_done ? pause(PauseCause::Player) : GameScreen::on_action(action, now);
  }

  Transition pause(PauseCause cause) override {
    return cause == PauseCause::Player ? Transition{Close::All, lobby_screen(context)}
                                       : Transition{};
  }

  Transition advance(Instant now) override {
    // A kiosk's visitor who watches a game is not idle.
    if (session().status().stage == Stage::Playing) context.last_input_at = now;
    return GameScreen::advance(now);
  }

  Transition on_game_over() override { return {}; }

  void draw(render::Scene& scene) override {
    const live::Status& game = session().status();
    render::Panel panel{.title = "WATCHING"};
    if (!session().has_game()) {
      panel.lines = {{"Connecting..."}};
    } else if (context.game().is_over()) {
      panel = result_panel(scene, context.game().recording());
    } else if (game.stage == Stage::Waiting) {
      panel.lines = {{"Waiting for the second player."}};
    } else if (game.stage == Stage::Paused) {
      panel = {
          .title = "PAUSED",
          .lines = {{"Paused by " + player_name(context.game().info(), game.paused_by) + "."}}};
    } else if (game.stage == Stage::Held) {
      panel = {.title = "PAUSED", .lines = {{"Nobody is at the keys."}}};
    } else {
      draw_return_notice(scene, context.game().recording());
      return GameScreen::draw(scene);
    }
    panel.lines.push_back({"Esc goes back.", render::Colour::Green});
    render::draw_panel(scene, panel);
  }

  [[nodiscard]] std::string status() const override {
    const live::Status& game = session().status();
    return game.is_pair ? "WATCHING" : "WATCHING: " + clipped(game.members[0].name, 15);
  }
};

} // namespace

ScreenPointer watching_screen(Context& context, std::uint64_t game_id) {
  context.games.open_live(store::Recording{{.setup = {}, .id = game_id}}, play::Entry::Watch,
                          nullptr);
  return std::make_unique<Watching>(context);
}

} // namespace invaders::screens
