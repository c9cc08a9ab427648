#include "invaders/screens/pause.hpp"

#include "invaders/screens/game_over.hpp"
#include "invaders/screens/help.hpp"
#include "invaders/screens/menu.hpp"
#include "invaders/screens/options.hpp"
#include "invaders/screens/results.hpp"

namespace invaders::screens {
namespace {

class Pause : public MenuScreen {
public:
  Pause(Context& shared, PauseCause cause) : MenuScreen{shared}, cause_{cause} {}

private:
  std::vector<MenuItem> items() override {
    std::vector all{closing_item("CONTINUE", Close::This),
                    opening_item("OPTIONS", context, options_screen),
                    opening_item("HELP", context, help_screen)};
    const auto end_for_both = [this] {
      context.games.session()->ask(live::Wish::End, context.last_input_at);
      return Transition{Close::This};
    };
    if (context.games.is_shared()) {
      all.push_back({"END THIS GAME", end_for_both});
    } else if (context.games.is_players_game()) {
      all.push_back(opening_item("END THIS GAME", context, end_game, Close::This));
    }
    // An anonymous visitor's game cannot be saved for later.
    if (!context.options.is_anonymous()) all.push_back(closing_item("BACK TO TITLE", Close::All));
    all.push_back(closing_item("QUIT", Close::Program));
    return all;
  }

  /// Either of a pair can end the pause.
  Transition advance(Instant /*now*/) override {
    return context.games.is_shared() &&
                   context.games.session()->status().stage != live::Stage::Paused
               ? Close::This
               : Close::None;
  }

  [[nodiscard]] std::vector<render::Line> pair_lines() const {
    const live::Status& game = context.games.session()->status();
    const store::GameInfo& info = context.game().info();
    const game::Seat partner = game::partner_of(context.game().seat());
    std::vector<render::Line> lines{
        {"Paused by " + player_name(info, game.paused_by) + ".", render::Colour::White}};
    if (game.members[partner].presence == live::Presence::Gone)
      lines.push_back(
          {player_name(info, partner) + " is not here, but can rejoin.", render::Colour::Orange});
    return lines;
  }

  void draw(render::Scene& scene) override {
    using render::Colour;
    render::Panel panel{.title = "PAUSED"};
    if (context.games.is_shared()) panel.lines = pair_lines();
    if (cause_ == PauseCause::QuitKey) {
      const std::string keys = context.options.bindings.names_for(input::Action::Quit);
      panel.lines.push_back({"Quit? Press " + keys + " again.", Colour::Orange});
    }
    if (cause_ == PauseCause::Resumed)
      panel.lines.push_back({"Just as you left it.", Colour::Green});
    if (cause_ == PauseCause::SilentLink)
      panel.lines.push_back({"The link went quiet.", Colour::Orange});
    if (cause_ == PauseCause::NobodyThere)
      panel.lines.push_back(
          {"Nobody was steering, so this is the game at your last key.", Colour::Green});
    draw_with_menu(scene, panel);
  }

  [[nodiscard]] bool silences() const override { return true; }

  PauseCause cause_;
};

} // namespace

ScreenPointer pause_screen(Context& context, PauseCause cause) {
  return std::make_unique<Pause>(context, cause);
}

} // namespace invaders::screens
