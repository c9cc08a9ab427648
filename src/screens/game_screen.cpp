#include "invaders/screens/game_screen.hpp"

#include "invaders/render/world.hpp"
#include "invaders/screens/game_over.hpp"
#include "invaders/screens/help.hpp"
#include "invaders/screens/pause.hpp"
#include "invaders/screens/results.hpp"

namespace invaders::screens {

void GameScreen::on_show(Instant now) {
  shown_at = now;
  connect_speaker();
}

void GameScreen::connect_speaker() {
  const Silence silence = context.surroundings.silence;
  const bool heard = has_sound() && (silence == Silence::None || silence == Silence::NoDevice);
  context.game().speaker = heard ? &context.channel : nullptr;
}

Transition GameScreen::on_action(input::Action action, Instant /*now*/) {
  if (action == input::Action::Quit) return Close::Program;
  if (action == input::Action::Pause) return pause(PauseCause::Player);
  if (action != input::Action::Help) return {};
  Transition transition = pause(PauseCause::Player);
  transition.opened.push_back(help_screen(context));
  return transition;
}

Transition GameScreen::pause(PauseCause cause) {
  return {Close::None, pause_screen(context, cause)};
}

Transition GameScreen::advance(Instant now) {
  connect_speaker();
  context.need_frame(context.games.advance(now));
  context.notices.drop_old(now);
  return context.game().is_over() ? on_game_over() : Transition{};
}

Transition GameScreen::on_game_over() {
  return unannounced({Close::None, end_game(context)});
}

void GameScreen::draw_background(render::Scene& scene) {
  if (context.games.is_shared() && !context.games.session()->has_game()) return;
  play::Game& game = context.game();
  game.draw(scene);
  const store::GameInfo& info = game.info();
  const store::Table table = table_of(info);
  const std::int64_t own = context.games.is_players_game() ? game.match().leader().score() : 0;
  render::draw_hud(
      scene, game.match(),
      {std::max(own, context.games.snapshot().scores.best(table)),
       {info.name.empty() ? "P1" : info.name, info.second_name.empty() ? "P2" : info.second_name},
       status(),
       game.seat()});
}

void GameScreen::draw(render::Scene& scene) {
  const game::Match& match = context.game().match();
  if (!match.is_prompting()) return;
  const store::GameInfo& info = context.game().info();
  render::Panel panel{.title = "GET READY, " + player_name(info, match.turn())};
  for (std::size_t index = 0; index < match.player_count(); ++index) {
    const game::State& state = match.view(index).state;
    panel.lines.push_back({standing(state) + (state.phase == game::Phase::Over ? ", OUT" : ""),
                           index == match.turn() ? render::Colour::White : render::Colour::Grey,
                           player_name(info, index)});
  }
  render::draw_panel(scene, panel);
}

} // namespace invaders::screens
