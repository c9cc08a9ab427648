#pragma once

#include "invaders/app/fire_guard.hpp"
#include "invaders/app/menus.hpp"
#include "invaders/app/pages.hpp"
#include "invaders/app/play.hpp"
#include "invaders/render/scene.hpp"

namespace invaders::app {

/// What only the loop can do.
enum class Request : std::uint8_t { None, Quit, Suspend, Redraw };

/// The flow between screens: events and time go in, scenes and sounds come out.
class Session {
public:
  /// The title screen gives way to a demo after this long.
  static constexpr std::chrono::seconds attract_after{15};
  static constexpr std::chrono::seconds attract_for{30};

  /// Longer than a keyboard waits before it repeats.
  static constexpr std::chrono::milliseconds game_over_guard{1000};

  Session(Options options, std::uint64_t entropy, sound::Channel& channel, Instant now);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  Request on_event(const input::Event& event, Instant now);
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

  [[nodiscard]] FrameNeed frame_need() const { return frame_need_; }
  void take_frame() { frame_need_ = FrameNeed::None; }

  /// Also takes the frame.
  const render::Scene& draw(render::Look look);

  /// Whether the sound stream should run.
  [[nodiscard]] bool is_audible() const;
  [[nodiscard]] sound::Ambience ambience() const;

  [[nodiscard]] Screen screen() const { return screen_; }
  [[nodiscard]] const std::optional<Play>& play() const { return play_; }

private:
  Request on_key(const input::Key& key, Instant now);
  Request on_pointer(const input::Pointer& pointer, Instant now);
  Request on_action(input::Action action, Instant now);
  Request on_menu_action(input::Action action, Instant now);
  Request choose(Item item, Instant now);
  void go_back(Instant now);
  void show(Screen screen, Instant now);
  void start_game(Pilot pilot, Instant now);
  void advance_game(Instant now);
  void need_frame(FrameNeed need) { frame_need_ = std::max(frame_need_, need); }
  void draw_game();
  [[nodiscard]] std::vector<Item> items() const { return items_of(screen_, options_); }
  [[nodiscard]] int tension() const;
  [[nodiscard]] bool is_attracting() const;

  Options options_;
  game::Random seeds_;
  sound::Channel* channel_;
  input::Controls controls_;
  Circumstances circumstances_;
  render::GridSize size_{80, 24};
  render::Scene scene_;
  FrameNeed frame_need_ = FrameNeed::Due;

  Screen screen_ = Screen::Title;
  Screen drawn_screen_ = Screen::Title;
  Screen behind_ = Screen::Title; ///< Where help and options go back to.
  Instant idle_since_;
  Instant next_beat_at_;
  game::Ticks title_time_ = 0;
  std::size_t selected_ = 0;
  int help_page_ = 0;
  PauseCause pause_cause_ = PauseCause::Player;
  FireGuard guard_;

  std::optional<Play> play_;
  std::array<std::int64_t, game::all_modes.size()> high_scores_{};
};

} // namespace invaders::app
