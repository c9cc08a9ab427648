#include "invaders/screens/title.hpp"

#include "invaders/render/title.hpp"
#include "invaders/screens/choices.hpp"
#include "invaders/screens/demo.hpp"
#include "invaders/screens/help.hpp"
#include "invaders/screens/lobby.hpp"
#include "invaders/screens/options.hpp"
#include "invaders/screens/pair_game.hpp"
#include "invaders/screens/pause.hpp"
#include "invaders/screens/playing.hpp"
#include "invaders/screens/records.hpp"
#include "invaders/screens/score_tables.hpp"
#include "invaders/screens/sidebars.hpp"

#include <format>

namespace invaders::screens {
namespace {

using input::Action;
using render::Colour;
using render::Line;

/// Nothing on the title screen moves faster than this.
constexpr game::Ticks beat = 12;

/// Other windows finish games and lose their links while the title screen shows.
constexpr game::Ticks refresh_interval = 10 * beat;

constexpr std::chrono::seconds attract_after{15};

std::string key_hints(const options::Options& options) {
  std::string line = "← → move";
  for (const auto& [action, meaning] : {std::pair{Action::Fire, "fire"},
                                        {Action::Pause, "pause"},
                                        {Action::Mute, "mute"},
                                        {Action::Help, "help"},
                                        {Action::Quit, "quit"}}) {
    const std::string names = options.bindings.names_for(action);
    if (!names.empty()) line += "   " + names.substr(0, names.find(", ")) + " " + meaning;
  }
  const std::string status = status_words(options);
  return status.empty() ? line : line + "   " + status;
}

/// The most useful first, because there is room for two.
std::vector<Line> notes(const Context& context) {
  const Surroundings& surroundings = context.surroundings;
  std::vector<Line> lines;
  if (const auto& news = context.games.snapshot().news)
    lines.push_back({greeting(context.options.name, *news), Colour::Green});
  if (is_compact(context.size)) return lines;
  if (!context.listen_command.empty()) {
    for (std::string& part :
         wrapped("Sound: " + context.listen_command + " | ffplay -nodisp -fflags nobuffer -",
                 context.size.columns - 2))
      lines.push_back({std::move(part), Colour::Blue});
  }
  if (!surroundings.has_key_releases)
    lines.push_back({"This terminal cannot tell when you let go of a key. Try the keys in OPTIONS.",
                     Colour::Blue});
  if (surroundings.silence == Silence::NoDevice)
    lines.push_back({"Silent: no sound device found. See invaders --diagnose.", Colour::Blue});
  return lines;
}

class Title : public MenuScreen {
  using MenuScreen::MenuScreen;

  [[nodiscard]] const std::vector<store::Header>& saved_games() const {
    return context.games.snapshot().saved_games;
  }

  void on_show(Instant now) override {
    has_resume_ = false;
    MenuScreen::on_show(now);
    context.games.close();
    context.games.refresh();
    shown_at_ = now;
    next_beat_at_ = now + beat * game::tick_duration;
  }

  /// Space must give the game that the command line names, whether saved or new.
  void select_asked_game() {
    if (!context.options.game_was_asked_for || context.has_played) return;
    const auto saved = std::ranges::find_if(saved_games(), [this](const store::Header& each) {
      return context.games.is_as_chosen(each.info);
    });
    if (saved == saved_games().end()) {
      selected = 1;
    } else {
      chosen_save_ = static_cast<std::size_t>(saved - saved_games().begin());
    }
  }

  std::vector<MenuItem> items() override {
    const std::size_t count = saved_games().size();
    // The cursor stays on its item when RESUME comes or goes, unless it is at the top.
    if (has_resume_ != (count > 0) && selected > 0)
      selected = has_resume_ ? selected - 1 : selected + 1;
    if (!has_resume_ && count > 0 && selected == 0) select_asked_game();
    has_resume_ = count > 0;
    if (chosen_save_ >= count) chosen_save_ = 0;

    std::vector<MenuItem> all;
    if (count > 0) {
      all.push_back({"RESUME",
                     [this] {
                       context.games.resume(saved_games()[chosen_save_]);
                       return Transition{};
                     },
                     count > 1 ? std::format("{} OF {}", chosen_save_ + 1, count) : "",
                     [this, count](game::Direction direction) {
                       chosen_save_ = cycled(chosen_save_, count, direction);
                     }});
    }
    const char* play = count > 0 ? "NEW GAME" : "PLAY";
    all.push_back(
        opening_item(context.options.daily ? "PLAY TODAY'S GAME" : play, context, new_game_screen));
    all.push_back(choice_item(context, Choice::Mode));
    if (rules_of(game::Setup{context.options.mode}).own_ship == nullptr)
      all.push_back(choice_item(context, Choice::Ship));
    all.insert(all.end(),
               {choice_item(context, Choice::Players),
                opening_item("DAILY", context, daily_game_screen),
                opening_item("RECORDS", context, records_screen),
                opening_item("TOGETHER", context, lobby_screen),
                opening_item("OPTIONS", context, options_screen),
                opening_item("HELP", context, help_screen), closing_item("QUIT", Close::Program)});
    return all;
  }

  Transition on_action(Action action, Instant now) override {
    if (context.games.is_resuming() && action != Action::Quit) return {};
    // Having made a choice, one need not climb back up to play.
    if (action == Action::Fire && !selected_item().choose)
      return {Close::None, new_game_screen(context)};
    return MenuScreen::on_action(action, now);
  }

  Transition on_tap(std::optional<std::size_t> button) override {
    if (context.games.is_resuming()) return {};
    // A compact window shows the day's standing only for the selected item, so that takes a tap.
    const std::vector<MenuItem> all = items();
    if (is_compact(context.size) && button && *button < all.size() && *button != selected &&
        all[*button].label == "DAILY") {
      selected = *button;
      context.need_frame(play::FrameNeed::AnswersKey);
      return {};
    }
    return MenuScreen::on_tap(button);
  }

  Transition advance(Instant now) override {
    if (std::optional<store::Recording> saved = context.games.take_resumed()) {
      if (saved->info().accounts)
        return {Close::None, pair_screen(context, std::move(*saved), play::Entry::Resume)};
      return {Close::None, playing_screen(context, std::move(*saved)),
              pause_screen(context, PauseCause::Resumed)};
    }
    if (now < next_beat_at_) return {};
    // A saved game must not be hidden behind a demo.
    const bool idle = now - std::max(shown_at_, context.last_input_at) >= attract_after;
    if (idle && saved_games().empty()) return {Close::None, demo_screen(context, Demo::Attract)};
    next_beat_at_ = now + beat * game::tick_duration;
    time_ += beat;
    if (time_ % refresh_interval == 0) context.games.refresh();
    context.need_frame(play::FrameNeed::Due);
    return {};
  }

  [[nodiscard]] Deadline wake_at() const override { return next_beat_at_; }

  render::Sidebar sidebar() {
    const options::Options& options = context.options;
    const store::StorageSnapshot& snapshot = context.games.snapshot();
    const std::string label = selected_item().label;
    if (label == "SHIP") return ship_sidebar(options.mode, options.ship);
    if (label == "RESUME") return saved_game_sidebar(snapshot.scores, saved_games()[chosen_save_]);
    if (label == "DAILY") return daily_sidebar(options, snapshot);
    // A pair's games are kept apart.
    std::vector<store::Header> own = saved_games();
    std::erase_if(own, [](const store::Header& saved) { return saved.info.accounts.has_value(); });
    if (own.size() >= store::most_saved_games) return no_room_sidebar(own[store::first_to_go(own)]);
    if (label == "TOGETHER") return together_sidebar(snapshot.scores, options.mode);
    const store::Table table{options.mode,
                             options.daily ? std::optional{snapshot.today} : std::nullopt};
    std::vector<Line> lines = table_lines(snapshot.scores, table);
    if (label == "MODE" || lines.empty()) return {help_lines(options.mode)};
    if (const std::string standing = standing_line(snapshot.scores, table, options.name);
        options.is_club() && !standing.empty()) {
      lines.resize(std::min(lines.size(), store::ScoreBook::places));
      lines[0].text = title_of(table);
      lines.push_back({standing, Colour::Green});
    }
    return {lines};
  }

  void draw(render::Scene& scene) override {
    const options::Options& options = context.options;
    std::vector<Line> foot = context.notices.show(scene.size());
    if (!is_compact(scene.size()) || (foot.empty() && selected == 0))
      std::ranges::copy(notes(context), std::back_inserter(foot));
    const std::string keys = options.bindings.names_for(Action::Glyphs);
    const bool may_be_garbled = context.surroundings.may_garble_blocks &&
                                scene.look().glyphs != render::Glyphs::Ascii && !keys.empty();
    const render::Sidebar beside = sidebar();
    render::draw_title(scene, {menu(), beside, key_hints(options), foot, time_,
                               !context.surroundings.undecided,
                               may_be_garbled ? "Garbled? Press " + keys : "", options.club});
  }

  void draw_notices(render::Scene& /*scene*/) override {}

  Instant shown_at_;
  Instant next_beat_at_;
  game::Ticks time_ = 0;
  std::size_t chosen_save_ = 0;
  bool has_resume_ = false;
};

} // namespace

ScreenPointer title_screen(Context& context) {
  return std::make_unique<Title>(context);
}

} // namespace invaders::screens
