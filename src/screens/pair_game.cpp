#include "invaders/screens/pair_game.hpp"

#include "invaders/screens/lobby.hpp"
#include "invaders/screens/pair_labels.hpp"
#include "invaders/screens/playing.hpp"
#include "invaders/screens/results.hpp"

#include <utility>

namespace invaders::screens {
namespace {

using live::Stage;
using render::Colour;

/// In a multiplexer, this long with no key is the only sign of a dropped link.
constexpr std::chrono::seconds idle_time{8};

class PairGame : public Playing {
  using Playing::Playing;

  [[nodiscard]] play::Session& session() const { return *context.games.session(); }
  [[nodiscard]] Stage stage() const { return session().status().stage; }
  [[nodiscard]] game::Perspective view() const {
    return {context.game().state(), context.game().seat()};
  }
  [[nodiscard]] std::string partner() const {
    return player_name(context.game().info(), game::partner_of(context.game().seat()));
  }

  /// To close the pause screen is to ask for play to go on.
  void on_show(Instant now) override {
    Playing::on_show(now);
    come_back();
    steered_at_ = now;
    if (std::exchange(has_paused_, false) && stage() == Stage::Paused)
      session().ask(live::Wish::Continue, now);
  }

  void come_back() {
    if (std::exchange(context.games.stepped_away, false))
      context.need_frame(play::FrameNeed::AnswersKey);
  }

  std::optional<Transition> on_key(const input::Key& key, std::optional<input::Action> action,
                                   Instant now) override {
    come_back();
    return Playing::on_key(key, action, now);
  }

  std::optional<Transition> on_pointer(const input::Pointer& pointer) override {
    if (pointer.is_down()) come_back();
    return Playing::on_pointer(pointer);
  }

  /// Only a pause that the player asks for stops both. Any other takes their ship off the field.
  Transition pause(PauseCause cause) override {
    const bool is_wanted = cause == PauseCause::Player || cause == PauseCause::QuitKey;
    const bool has_begun = session().has_game() && stage() != Stage::Waiting;
    if (!is_wanted) {
      context.games.stepped_away = true;
      context.need_frame(play::FrameNeed::Due);
      return {};
    }
    if (!has_begun)
      return cause == PauseCause::QuitKey ? Transition{Close::Program}
                                          : Transition{Close::All, lobby_screen(context)};
    session().ask(live::Wish::Pause, context.last_input_at);
    has_paused_ = true;
    return Playing::pause(cause);
  }

  Transition advance(Instant now) override {
    if (stage() == Stage::Paused && !context.game().is_over()) {
      has_paused_ = true;
      return unannounced(Playing::pause(PauseCause::Player),
                         session().status().paused_by != context.game().seat());
    }
    const bool can_steer = stage() == Stage::Playing && view().player.is_flying();
    steered_at_ = can_steer ? std::max(steered_at_, context.last_input_at) : now;
    if (context.surroundings.multiplexed && now - steered_at_ > idle_time)
      return pause(PauseCause::NobodyThere);
    return Playing::advance(now);
  }

  [[nodiscard]] std::vector<render::Line> invitation() const {
    const store::GameInfo& info = context.game().info();
    if (!info.second_name.empty())
      return {{"Waiting for " + partner() + " to choose PLAY AGAIN.", Colour::White}};
    const std::string code = session().status().code();
    return {{"Waiting for a partner on this host.", Colour::White},
            {"They choose TOGETHER, or run"},
            {context.options.kiosk ? "ssh -t, with the command: join " + code
                                   : "invaders --join " + code,
             Colour::Cyan}};
  }

  /// What stands over the field, if it has any lines.
  [[nodiscard]] render::Panel panel() const {
    if (!session().has_game()) return {.title = "TOGETHER", .lines = {{"Joining..."}}};
    if (stage() == Stage::Waiting) {
      render::Panel waiting{.title = "TOGETHER", .lines = invitation()};
      waiting.lines.push_back({"Esc goes back."});
      return waiting;
    }
    if (context.games.stepped_away)
      return {.title = "AWAY",
              .lines = {{"Your ship is out of harm's way.", Colour::White},
                        {"Press a key to come back.", Colour::Green}}};
    if (stage() == Stage::Starting)
      return {.title = "GET READY", .lines = {{"You fly with " + partner() + ".", Colour::White}}};
    if (stage() != Stage::Held || view().player.lives > 0) return {};
    return {.title = "TOGETHER",
            .lines = {{"Waiting for " + partner() + ", who has the last ship.", Colour::White},
                      {"P has a way to leave or end the game."}}};
  }

  void draw(render::Scene& scene) override {
    if (session().has_game() && (stage() == Stage::Starting || stage() == Stage::Waiting))
      draw_ship_label(scene, view(), "YOU");
    if (const render::Panel shown = panel(); !shown.lines.empty()) {
      render::draw_panel(scene, shown);
    } else if (view().player.lives > 0) {
      Playing::draw(scene);
    } else {
      draw_return_notice(scene, context.game().recording());
    }
  }

  bool has_paused_ = false;
  Instant steered_at_;
};

} // namespace

ScreenPointer pair_screen(Context& context, store::Recording recording, play::Entry entry) {
  context.games.open_live(std::move(recording), entry,
                          play::key_source(context.controls, context.options.assists));
  return std::make_unique<PairGame>(context);
}

} // namespace invaders::screens
