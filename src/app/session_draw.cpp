// Session: what each screen shows.
#include "invaders/app/session.hpp"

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

  const render::Menu menu = describe_menu(items_of(screen_), selected_, options_);
  const auto draw_panel = [&](render::Panel panel) {
    panel.menu = menu;
    render::draw_panel(scene_, panel);
  };
  if (play_ && screen_ != Screen::Help) draw_game();
  switch (screen_) {
  case Screen::Title:
    render::draw_title(scene_, {menu, title_keys(options_.bindings),
                                title_notes(circumstances_, options_.bindings), title_time_});
    break;
  case Screen::Paused: draw_panel(pause_panel(pause_cause_, options_.bindings)); break;
  case Screen::Help: draw_panel(help_panel(help_page_, options_.bindings)); break;
  case Screen::GameOver: draw_panel(game_over_panel(play_->state(), new_high_score_)); break;
  case Screen::Demo:
  case Screen::Playing: break;
  }
  return scene_;
}

void Session::draw_game() {
  render::draw_world(scene_, play_->state(), play_->effects());
  const std::string status =
      screen_ == Screen::Demo
          ? "DEMO: " + options_.bindings.names_for(input::Action::Fire) + " to play"
          : status_words(options_);
  render::draw_hud(scene_, play_->state(), {high_score_, status});
}

} // namespace invaders::app
