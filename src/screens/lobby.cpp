#include "invaders/screens/lobby.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/live/directory.hpp"
#include "invaders/screens/menu.hpp"
#include "invaders/screens/pair_game.hpp"
#include "invaders/screens/playing.hpp"
#include "invaders/screens/watching.hpp"

#include <algorithm>
#include <ranges>

namespace invaders::screens {
namespace {

using live::Status;
using options::Task;
using render::Colour;

constexpr int widest_row = 58;

/// A hundred games may each have news in every second.
constexpr std::chrono::milliseconds frame_interval{200};

bool has_room_for_two(game::Mode mode) {
  return rules_of(game::Setup{mode}).pair.has_value();
}

std::string row_for(const Status& game, const std::string& own_name, int columns) {
  const auto& [first, second] = game.members;
  const bool is_free = game.is_pair && second.name.empty();
  std::string verb = game.allows_watchers ? "WATCH" : "";
  if (game.has_seat_for(own_name)) verb = game.stage == live::Stage::Waiting ? "JOIN" : "REJOIN";
  std::string state = std::to_string(first.score + second.score);
  if (game.stage == live::Stage::Waiting) state = "waiting";
  std::string figures = ' ' + pad_right(name_of(game.mode), 7) + pad_left(state, 8);
  if (columns == widest_row)
    figures += pad_left("L" + std::to_string(game.level), 4) + ' ' + game.code();
  const int name_columns = columns - 7 - width_of(figures);
  const std::string names = game.is_pair && !is_free
                                ? clipped(first.name, (name_columns - 3) / 2) + " & " + second.name
                                : first.name;
  return pad_right(verb, 7) + pad_right(clipped(names, name_columns), name_columns) + figures;
}

class Lobby : public MenuScreen {
public:
  Lobby(Context& shared, Task task) : MenuScreen{shared}, task_{task} {
    if (has_room_for_two(context.options.mode)) mode_ = context.options.mode;
  }

private:
  void on_show(Instant now) override {
    context.games.close();
    try {
      if (!directory_)
        directory_.emplace(context.network, context.games.live_name(), context.random.next(), now);
    } catch (const live::LiveError& error) {
      problem_ = error.what();
      task_ = Task::Play;
    }
  }

  [[nodiscard]] int columns() const { return std::min(widest_row, context.size.columns - 6); }
  [[nodiscard]] bool can_join(const Status& game) const {
    return game.has_seat_for(context.games.live_name());
  }

  Transition open_game() {
    return {Close::This,
            pair_screen(context, store::Recording{context.games.describe_pair_game(mode_, true)},
                        play::Entry::Lead)};
  }

  Transition enter(std::uint64_t game_id, bool to_play) {
    if (!to_play) return {Close::This, watching_screen(context, game_id)};
    return {Close::This, pair_screen(context, store::Recording{{.setup = {}, .id = game_id}},
                                     play::Entry::Join)};
  }

  /// Games to join, then the ways to open one, then games to watch.
  std::vector<MenuItem> items() override {
    const auto change_mode = [this](game::Direction direction) {
      do {
        mode_ = next_of(game::all_modes, mode_, direction);
      } while (!has_room_for_two(mode_));
    };
    const auto at_one_keyboard = [this] {
      return Transition{Close::This,
                        playing_screen(context, store::Recording{context.games.describe_pair_game(
                                                    mode_, false)})};
    };
    std::vector<MenuItem> all;
    const auto add_games = [&](bool to_play) {
      for (const Status* game : directory_ ? directory_->games() : std::vector<const Status*>{}) {
        if (can_join(*game) != to_play) continue;
        all.push_back({.label = row_for(*game, context.games.live_name(), columns()),
                       .choose = [this, id = game->id, to_play] { return enter(id, to_play); },
                       .key = game->id});
      }
    };
    add_games(true);
    if (directory_)
      all.push_back(
          {"NEW GAME", [this] { return open_game(); }, upper_case(name_of(mode_)), change_mode, 1});
    if (context.surroundings.has_key_releases)
      all.push_back({"TWO AT THIS KEYBOARD", at_one_keyboard, {}, change_mode, 2});
    add_games(false);
    all.push_back(closing_item("BACK", Close::This));
    all.back().key = 3;
    return all;
  }

  Transition on_action(input::Action action, Instant now) override {
    task_ = Task::Play;
    return MenuScreen::on_action(action, now);
  }

  void exchange(Instant now) override {
    if (directory_ && directory_->exchange(now)) has_news_ = true;
  }

  /// The games that the command line may mean. A full one counts only if it is all there is, so
  /// that its leader says why not.
  [[nodiscard]] std::vector<const Status*> candidates() const {
    const std::vector<const Status*> named = directory_->games(context.options.wanted_game);
    const auto those = [&](auto fits) {
      return named | std::views::filter(fits) | std::ranges::to<std::vector>();
    };
    const auto is_open = [this](const Status* game) { return can_join(*game); };
    const auto is_own = [&](const Status* game) {
      return is_open(game) && game->stage != live::Stage::Waiting;
    };
    std::vector<const Status*> best =
        task_ == Task::Watch ? those(&Status::allows_watchers) : those(is_own);
    if (best.empty() && task_ == Task::Join) best = those(is_open);
    if (best.empty()) best = task_ == Task::Watch ? named : those(&Status::is_pair);
    return best;
  }

  Transition advance(Instant now) override {
    if (has_news_ && now >= next_frame_at_ && !directory_->unsettled_until()) {
      has_news_ = false;
      next_frame_at_ = now + frame_interval;
      context.need_frame(play::FrameNeed::Due);
    }
    if (task_ == Task::Together) return open_game();
    if (task_ == Task::Play || directory_->unsettled_until()) return {};
    const std::vector<const Status*> games = candidates();
    return games.size() == 1 ? enter(games[0]->id, task_ == Task::Join) : Transition{};
  }

  [[nodiscard]] Deadline wake_at() const override {
    if (directory_ && directory_->unsettled_until()) return directory_->unsettled_until();
    return has_news_ ? std::optional{next_frame_at_} : std::nullopt;
  }

  [[nodiscard]] render::Line heading() const {
    if (!directory_) return {problem_, Colour::Orange};
    if (directory_->unsettled_until()) return {""};
    const std::string& wanted = context.options.wanted_game;
    if (task_ != Task::Play && candidates().size() > 1)
      return {"There are several such games. Choose one.", Colour::Green};
    if (task_ != Task::Play)
      return {"Waiting for a game" + (wanted.empty() ? "" : " of " + clipped(wanted, 15)) +
                  (task_ == Task::Join ? " to join." : " to watch."),
              Colour::Green};
    const std::size_t count = directory_->games().size();
    return {count == 0 ? "Nobody is playing just now."
                       : counted(static_cast<std::int64_t>(count), "live game") + "."};
  }

  void draw(render::Scene& scene) override {
    render::Panel panel{.title = "TOGETHER", .lines = {heading()}, .least_columns = columns() + 2};
    if (directory_ && !directory_->problem().empty())
      panel.lines.push_back({directory_->problem(), Colour::Orange});
    panel.least_rows = std::min(12, context.size.rows - 6);
    draw_with_menu(scene, panel, context.size.rows - 8);
  }

  Task task_; ///< Play, once there is none.
  game::Mode mode_ = game::Mode::Classic;
  std::optional<live::Directory> directory_;
  std::string problem_;
  bool has_news_ = false;
  Instant next_frame_at_;
};

} // namespace

ScreenPointer lobby_screen(Context& context) {
  return lobby_screen_for(context, Task::Play);
}

ScreenPointer lobby_screen_for(Context& context, Task task) {
  return std::make_unique<Lobby>(context, task);
}

} // namespace invaders::screens
