#pragma once

#include "invaders/app/fire_guard.hpp"
#include "invaders/app/ledger.hpp"
#include "invaders/app/menus.hpp"
#include "invaders/app/name_field.hpp"
#include "invaders/app/notices.hpp"
#include "invaders/app/pages.hpp"
#include "invaders/app/play.hpp"
#include "invaders/app/terminal_facts.hpp"
#include "invaders/render/title.hpp"

namespace invaders::app {

/// What only the loop can do.
enum class Request : std::uint8_t { None, Quit, Suspend, Redraw };

/// The flow between screens: events, news and time go in; scenes, sounds and chores come out.
class Session {
public:
  /// The title screen gives way to a demo after this long.
  static constexpr std::chrono::seconds attract_after{15};
  static constexpr std::chrono::seconds attract_for{30};

  /// Longer than a keyboard waits before it repeats.
  static constexpr std::chrono::milliseconds game_over_guard{1000};

  static constexpr std::chrono::minutes kiosk_idle_limit{5};

  Session(Options options, std::uint64_t entropy, sound::Channel& channel, Instant now);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Starts a demo or a replay, if the options ask for one. Call it once the first shelf has come.
  void begin(std::optional<store::Replay> replay, Instant now);

  /// Puts away whatever is being played, because the program is about to end.
  void end();

  Request on_event(const input::Event& event, Instant now);
  void on_news(store::News news, Instant now);
  void on_resize(render::GridSize size, Instant now);
  void set_circumstances(Circumstances circumstances);

  /// Pauses a game in play.
  void pause(PauseCause cause, Instant now);

  /// Keys that were typed blind during a silence are about to arrive.
  void on_link_restored(Instant now);

  /// Moves the game and the animations on to `now`.
  void advance(Instant now);

  /// Lets the time up to `now` pass with the game standing still.
  void hold_still(Instant now);

  /// When to call `advance` again; never, on a screen where nothing moves.
  [[nodiscard]] std::optional<Instant> wake_at() const;

  /// When a kiosk's visitor is to be dropped, unless they touch something first.
  [[nodiscard]] std::optional<Instant> drop_at() const;

  [[nodiscard]] FrameNeed frame_need() const { return frame_need_; }
  void take_frame() { frame_need_ = FrameNeed::None; }

  /// Also takes the frame.
  const render::Scene& draw(render::Look look);

  /// Whether the sound stream should run.
  [[nodiscard]] bool is_audible() const;
  [[nodiscard]] sound::Ambience ambience() const;

  std::vector<store::Chore> take_chores() { return ledger_.take_chores(); }

  /// One that has come but has not been on the screen.
  [[nodiscard]] std::string unseen_notice() const { return notices_.unseen(); }

  [[nodiscard]] Reporting reporting() const;
  [[nodiscard]] bool wants_ascii() const { return options_.ascii; }
  [[nodiscard]] bool is_running() const {
    return screen_ == Screen::Playing || screen_ == Screen::Demo;
  }
  [[nodiscard]] Screen screen() const { return screen_; }
  [[nodiscard]] const std::optional<Play>& play() const { return play_; }

private:
  // session.cpp
  void show(Screen screen, Instant now);
  void start_game(Pilot pilot, Instant now);
  void take_up(store::Recording recording, Pilot pilot);
  void advance_game(Instant now);
  void end_game(Instant now);
  void put_game_away();
  void need_frame(FrameNeed need) { frame_need_ = std::max(frame_need_, need); }
  [[nodiscard]] bool is_piloted_by(Pilot pilot) const { return play_ && play_->pilot() == pilot; }

  // session_input.cpp
  Request on_key(const input::Key& key, Instant now);
  Request on_name_key(const input::Key& key, Instant now);
  Request on_pointer(const input::Pointer& pointer, Instant now);
  Request on_action(input::Action action, Instant now);
  void on_replay_action(input::Action action, Instant now);
  Request on_menu_action(input::Action action, Instant now);
  Request choose(Item item, Instant now);
  void change(Item item, game::Direction direction);
  void go_back(Instant now);

  // session_draw.cpp
  [[nodiscard]] MenuFacts menu_facts() const;
  [[nodiscard]] std::vector<Item> items() const { return items_of(menu_facts()); }
  [[nodiscard]] render::Sidebar sidebar() const;
  [[nodiscard]] std::optional<render::Panel> panel() const;
  void draw_game();

  Options options_;
  game::Random random_;
  sound::Channel* channel_;
  input::Controls controls_;
  Ledger ledger_;
  Circumstances circumstances_;
  render::GridSize size_{80, 24};
  render::Scene scene_;
  FrameNeed frame_need_ = FrameNeed::Due;

  Screen screen_ = Screen::Title;
  Screen drawn_screen_ = Screen::Title;
  Screen behind_ = Screen::Title; ///< Where help and options go back to.
  Instant shown_at_;
  Instant touched_at_;
  Instant next_beat_at_;
  game::Ticks title_time_ = 0;
  std::size_t selected_ = 0;
  std::size_t chosen_save_ = 0;
  int help_page_ = 0;
  PauseCause pause_cause_ = PauseCause::Player;
  FireGuard guard_;
  NameField name_field_;
  Notices notices_;

  std::optional<store::Replay> replay_;
  std::optional<Play> play_;
  bool resuming_ = false;
  bool game_booked_ = false; ///< Its end has gone to the ledger.
};

} // namespace invaders::app
