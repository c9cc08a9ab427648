#pragma once

#include "invaders/base/time.hpp"
#include "invaders/live/audience.hpp"
#include "invaders/live/seats.hpp"

namespace invaders::live {

/// The process that closes each tick of a live game and sends it to all who follow. It never waits.
class Leader {
public:
  /// A partner who says nothing for this long counts as away.
  static constexpr std::chrono::milliseconds partner_timeout{500};

  /// While the game moves, followers hear something at least this often.
  static constexpr std::chrono::milliseconds keepalive_interval{200};

  static constexpr std::chrono::milliseconds starting_time{1500};

  enum class Outcome : std::uint8_t { Leads, Replaced, SeatTaken };

  /// Tells the lobbies of the game. `network` must outlive it.
  Leader(Network& network, ListenerPointer listener, const std::string& name, game::Seat seat,
         const store::Recording& recording);

  /// Takes in what has come, and says what has changed. A partner who joins is written into
  /// `recording`.
  Outcome exchange(store::Recording& recording, LocalPlayer local, Instant now);

  void grant(Wish wish, game::Seat asker, Instant now);

  /// A pair's commands for the next tick.
  game::Commands close_tick(game::Command own);

  void send_tick(game::Commands commands, const store::Recording& recording, Instant now);

  [[nodiscard]] const Status& status() const { return status_; }
  [[nodiscard]] bool partner_is_urgent() const { return keys_.urgent; }
  [[nodiscard]] bool has_followers() const { return partner_ || audience_.has_followers(); }
  [[nodiscard]] Deadline wake_at() const;

private:
  /// Returns false if the newcomer has taken the leader's own seat.
  bool admit(const Audience::Newcomer& newcomer, store::Recording& recording, Instant now);
  void read_partner(const store::Recording& recording, Instant now);
  bool is_replaced(Instant now);
  void update_status(const store::Recording& recording, LocalPlayer local, Instant now);
  [[nodiscard]] Stage stage_of(const store::Recording& recording, Instant now) const;
  void send_status(Instant now);

  Network& network_;
  ListenerPointer listener_; ///< Null once the game is over.
  game::Seat seat_;
  Audience audience_;
  ConnectionPointer partner_;
  Keys keys_{game::away_command};
  bool fire_is_owed_ = false; ///< It came and went between two ticks.
  std::size_t partner_allowed_bytes_ = 0;
  Status status_;
  std::optional<Status> sent_status_;
  bool paused_ = false;
  bool ended_ = false;
  game::Ticks sent_tick_;
  Instant starts_at_;
  Instant partner_heard_at_;
  Instant sent_at_;
  Instant scores_due_at_;
  Instant socket_check_at_;
};

} // namespace invaders::live
