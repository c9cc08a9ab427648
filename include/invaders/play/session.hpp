#pragma once

#include "invaders/live/follower.hpp"
#include "invaders/live/leader.hpp"
#include "invaders/play/game.hpp"

namespace invaders::play {

/// How a process comes into a live game.
enum class Entry : std::uint8_t {
  Lead,
  Resume, ///< A pair's saved game: join it if it is live, and otherwise lead it, paused.
  Meet,   ///< A pair's next game: whoever comes first leads, and waits for the other.
  Join,
  Watch,
  Listen,
};

/// This process's part in a live game. It leads or follows, and changes over when a leader goes.
class Session : public Source {
public:
  /// `keys` is null for a watcher or a listener. Until the leader has sent the game, `info` need
  /// have only its id.
  Session(live::Network& network, const store::GameInfo& info, Entry entry, std::string name,
          std::unique_ptr<Source> keys);

  /// Takes in what has come, sends what has changed, and plays a shared game's ticks.
  FrameNeed exchange(Game& game, live::LocalPlayer local, Instant now);

  void ask(live::Wish wish, Instant now);
  [[nodiscard]] Deadline wake_at(const Game& game) const;

  /// Whether others have a say in when the game moves. A game for one does not depend on its
  /// session, which only lets others watch.
  [[nodiscard]] bool is_shared() const { return is_shared_; }

  [[nodiscard]] bool leads() const { return leader_.has_value(); }
  [[nodiscard]] bool has_game() const { return has_game_; }
  [[nodiscard]] const live::Status& status() const { return status_; }

  /// Why a shared game cannot go on here; empty if it can.
  [[nodiscard]] const std::string& failure() const { return failure_; }

  game::Commands next(const game::Match& match, Instant now) override;
  void on_tick(game::Commands commands, const store::Recording& recording, Instant now) override;
  [[nodiscard]] bool is_urgent(const game::Match& match) const override;
  [[nodiscard]] bool has_ended(const game::Match& match) const override;
  [[nodiscard]] std::optional<game::Ticks> ticks_waiting() const override;
  [[nodiscard]] bool is_followed() const override { return leader_ && leader_->has_followers(); }

private:
  void enter(const store::Recording& recording, Instant now);
  void take_own_seat(const store::GameInfo& info);
  FrameNeed lead(Game& game, live::LocalPlayer local, Instant now);
  FrameNeed follow(Game& game, live::LocalPlayer local, Instant now);
  void send_keys(const game::Match& match, live::LocalPlayer local, bool after_tick, Instant now);
  void lose_leader(live::Follower::Outcome outcome, Instant now);

  live::Network& network_;
  std::string socket_;
  Entry entry_;
  std::string name_;
  std::unique_ptr<Source> keys_;
  bool is_shared_;
  bool has_game_;
  std::optional<live::Leader> leader_;
  std::optional<live::Follower> follower_;
  live::Status status_;
  std::string failure_;
  game::Command command_;       ///< The last that was taken from the keys, as a follower.
  bool key_is_unshown_ = false; ///< A key has been sent, and its tick has yet to come.
  std::optional<live::SocketId> leader_socket_;
  bool leader_has_stopped_ = false;
  Deadline enter_at_ = Instant{};
  Instant give_up_at_;
};

} // namespace invaders::play
