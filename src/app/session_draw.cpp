// Session: what each screen shows.
#include "invaders/app/session.hpp"

#include "invaders/app/help.hpp"
#include "invaders/render/hud.hpp"
#include "invaders/render/title.hpp"
#include "invaders/render/world.hpp"

namespace invaders::app {

const render::Scene& Session::draw(render::Look look) {
  take_frame();
  drawn_screen_ = screen_;
  scene_.begin(size_, look);
  if (!render::is_playable(size_)) {
    render::draw_too_small(scene_);
    return scene_;
  }

  const render::Menu menu = describe_menu(items(), selected_, options_);
  const auto draw_panel = [&](render::Panel panel) {
    panel.menu = menu;
    render::draw_panel(scene_, panel);
  };
  if (play_ && screen_ != Screen::Help) draw_game();
  switch (screen_) {
  case Screen::Title:
    render::draw_title(scene_,
                       {menu,
                        items()[selected_] == Item::Ship ? describe(options_.ship)
                                                         : render::Sidebar{describe(options_.mode)},
                        title_keys(options_), title_notes(circumstances_, options_.bindings),
                        title_time_});
    break;
  case Screen::Paused: draw_panel(pause_panel(pause_cause_, options_.bindings)); break;
  case Screen::Options: draw_panel({.title = "OPTIONS"}); break;
  case Screen::Help: draw_panel(help_panel(help_page_, options_.bindings)); break;
  case Screen::GameOver: draw_panel(game_over_panel(play_->match())); break;
  case Screen::Demo:
  case Screen::Playing:
    if (play_->match().is_prompting()) draw_panel(turn_panel(play_->match()));
  }
  return scene_;
}

void Session::draw_game() {
  render::draw_world(scene_, play_->state(), play_->effects());
  const std::string status =
      screen_ == Screen::Demo
          ? "DEMO: " + options_.bindings.names_for(input::Action::Fire) + " to play"
          : status_words(options_);
  render::draw_hud(scene_, play_->match(),
                   {high_scores_[static_cast<std::size_t>(options_.mode)], status});
}

} // namespace invaders::app
