// Session: what each screen shows.
#include "invaders/app/session.hpp"

#include "invaders/app/help.hpp"
#include "invaders/app/score_tables.hpp"
#include "invaders/render/hud.hpp"
#include "invaders/render/text.hpp"

namespace invaders::app {

MenuFacts Session::menu_facts() const {
  return {screen_,
          &options_,
          is_piloted_by(Pilot::Replay),
          ledger_.shelf().saved_games.size(),
          chosen_save_,
          circumstances_.silence == Silence::None && options_.volume_percent > 0};
}

const render::Scene& Session::draw(render::Look look) {
  take_frame();
  drawn_screen_ = screen_;
  scene_.begin(size_, look);
  if (!render::is_playable(size_)) {
    render::draw_too_small(scene_);
    return scene_;
  }

  std::vector<render::Line> notices;
  for (store::Lines lines{notices_.show()}; const auto line = lines.next();)
    notices.push_back({render::clipped(*line, size_.columns - 2), render::Colour::Orange});

  if (screen_ == Screen::Title) {
    for (const render::Line& note : title_notes(circumstances_, options_.bindings))
      notices.push_back(note);
    render::draw_title(scene_, {describe_menu(menu_facts(), selected_), sidebar(),
                                title_keys(options_), notices, title_time_,
                                circumstances_.multiplexed ? glyphs_hint(options_) : ""});
    return scene_;
  }

  if (play_ && screen_ != Screen::Help) draw_game();
  // From under the HUD, so that the result stands out.
  if (screen_ == Screen::GameOver || screen_ == Screen::Naming)
    scene_.tint(2, 2 * size_.rows, render::Colour::Dim);
  if (std::optional<render::Panel> shown = panel()) {
    shown->menu = describe_menu(menu_facts(), selected_);
    render::draw_panel(scene_, *shown);
  }
  int row = 0;
  for (const render::Line& notice : notices)
    scene_.centred_text(++row, " " + notice.text + " ", {notice.colour});
  return scene_;
}

render::Sidebar Session::sidebar() const {
  const store::Shelf& shelf = ledger_.shelf();
  const Item item = items()[selected_];
  if (item == Item::Ship) return describe(options_.ship);
  if (item != Item::Resume && shelf.saved_games.size() >= store::most_saved_games)
    return {crowded_shelf_lines(shelf.saved_games.back())};

  store::Table table{options_.mode, options_.daily ? std::optional{shelf.today} : std::nullopt};
  if (item == Item::Resume) table = table_of(shelf.saved_games[chosen_save_].label);
  std::vector<render::Line> lines = table_lines(shelf.scores, table);
  if (item == Item::Resume) {
    lines.resize(std::max<std::size_t>(1, lines.size()));
    lines[0] = {saved_game_line(shelf.saved_games[chosen_save_]), render::Colour::Green};
  }
  return {item == Item::Mode || lines.empty() ? describe(options_.mode) : lines};
}

std::optional<render::Panel> Session::panel() const {
  switch (screen_) {
  case Screen::Paused: return pause_panel(pause_cause_, options_);
  case Screen::Options: return options_panel(circumstances_, options_);
  case Screen::Help: return help_panel(help_page_, options_.bindings);
  case Screen::Naming: return naming_panel(play_->match(), name_field_.text());
  case Screen::GameOver: {
    const store::Label& label = play_->recording().label();
    if (is_piloted_by(Pilot::Replay) && !play_->match().is_over())
      return render::Panel{.title = "END OF THE REPLAY"};
    render::Panel over = game_over_panel(play_->match());
    over.aside = table_lines(ledger_.shelf().scores, table_of(label), label.id);
    return over;
  }
  default:
    return play_->match().is_prompting() ? std::optional{turn_panel(play_->match())} : std::nullopt;
  }
}

void Session::draw_game() {
  play_->draw(scene_);
  std::string status = status_words(options_);
  if (screen_ == Screen::Demo) status = "DEMO: Space to play";
  if (is_piloted_by(Pilot::Replay)) status = "REPLAY ◄ x" + std::to_string(play_->speed()) + " ►";
  render::draw_hud(scene_, play_->match(),
                   {ledger_.shelf().scores.best(table_of(play_->recording().label())), status});
}

} // namespace invaders::app
