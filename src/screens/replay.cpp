#include "invaders/screens/replay.hpp"

#include "invaders/play/replay_index.hpp"
#include "invaders/render/viewport.hpp"
#include "invaders/screens/game_screen.hpp"

#include <format>

namespace invaders::screens {
namespace {

using game::Ticks;
using input::Action;
using render::Colour;

constexpr int highest_speed = 64;
constexpr Ticks short_jump = 10 * game::ticks_per_second;
constexpr Ticks long_jump = 60 * game::ticks_per_second;
constexpr std::chrono::seconds hint_time{6};

class ReplayScreen : public GameScreen {
public:
  explicit ReplayScreen(Context& shared) : GameScreen{shared}, index_{context.replay.value()} {}

private:
  [[nodiscard]] Ticks tick() const { return context.game().match().tick(); }

  /// Seeking stops a second short of the end, so that it never closes the replay.
  Transition seek(Ticks to) {
    context.game().jump_to(index_.at(std::min(to, index_.length() - game::ticks_per_second)));
    context.need_frame(play::FrameNeed::AnswersKey);
    return {};
  }

  std::optional<Transition> on_key(const input::Key& key, std::optional<Action> action,
                                   Instant /*now*/) override {
    if (key.code >= U'0' && key.code <= U'9')
      return seek(index_.length() / 10 * static_cast<int>(key.code - U'0'));
    // Seeking takes keys and not actions, so that a held key repeats it.
    if (action == Action::StepLeft) return seek(tick() - short_jump);
    if (action == Action::StepRight) return seek(tick() + short_jump);
    if (action == Action::Down) return seek(tick() - long_jump);
    if (action == Action::Up) return seek(tick() + long_jump);
    return std::nullopt;
  }

  Transition on_action(Action action, Instant now) override {
    int& speed = context.game().speed;
    if (action == Action::Left) speed = std::max(1, speed / 2);
    if (action == Action::Right) speed = std::min(highest_speed, speed * 2);
    return action == Action::Fire ? pause(PauseCause::Player) : GameScreen::on_action(action, now);
  }

  std::optional<Transition> on_pointer(const input::Pointer& pointer) override {
    // A finger may be a row off.
    if (!pointer.is_down() || pointer.row == 0 || std::abs(pointer.row - bar().start.row) > 1)
      return std::nullopt;
    const int column = std::clamp(pointer.column - bar().start.column, 0, bar().length);
    return seek(static_cast<Ticks>(std::int64_t{index_.length()} * column / bar().length));
  }

  [[nodiscard]] std::string owner() const {
    const store::GameInfo& info = context.game().info();
    const std::string names =
        info.second_name.empty() ? info.name : info.name + ", " + info.second_name;
    return is_compact(context.size) ? clipped(names, 8)
                                    : clipped(names, 18) + ' ' + date_text(info.date);
  }

  [[nodiscard]] std::string total_time() const {
    return clock_text(game::whole_seconds(index_.length()));
  }

  /// In place of the ground, or under the HUD in a window that has no ground.
  [[nodiscard]] render::Run bar() const {
    const int row = render::Viewport{context.size, context.surroundings.glyphs}.cells().bottom();
    const int first = width_of(owner()) + 2;
    return {{first, row < context.size.rows ? row : 1},
            context.size.columns - first - 2 * width_of(total_time()) - 3};
  }

  void draw(render::Scene& scene) override {
    const auto [start, length] = bar();
    const auto played =
        static_cast<int>(std::int64_t{length} * tick() / std::max(1, index_.length()));
    const std::string time =
        pad_left(clock_text(game::whole_seconds(tick())), width_of(total_time()));
    scene.text({0, start.row}, " " + owner() + " ", {Colour::White});
    scene.text(start, repeated("─", length) + " " + time + "/" + total_time() + " ",
               {Colour::Grey});
    scene.text(start, repeated("█", played), {Colour::Blue});
    if (shows_hint_) {
      const auto keys = [this](Action action) {
        return context.options.bindings.names_for(action);
      };
      const std::string all = "[" + keys(Action::StepLeft) + "] [" + keys(Action::StepRight) +
                              "] 10 s   Down, Up: a minute   0-9 or a tap on the bar: jump";
      scene.centred_text(
          start.row == 1 ? 2 : first_free_row(scene.size()),
          " " + (scene.size().columns < width_of(all) ? "Tap the bar to jump." : all) + " ",
          {Colour::Cyan});
    }
    GameScreen::draw(scene);
  }

  Transition advance(Instant now) override {
    shows_hint_ = now - shown_at < hint_time;
    return GameScreen::advance(now);
  }

  [[nodiscard]] std::string status() const override {
    return std::format("REPLAY ◄ x{} ►", context.game().speed);
  }

  play::ReplayIndex index_;
  bool shows_hint_ = true;
};

} // namespace

ScreenPointer replay_screen(Context& context) {
  const store::Replay& replay = context.replay.value();
  context.games.open(store::Recording{replay.header.info}, play::replay_source(replay.commands),
                     play::Saving::None);
  return std::make_unique<ReplayScreen>(context);
}

} // namespace invaders::screens
