#pragma once

#include "invaders/base/time.hpp"
#include "invaders/live/messages.hpp"

#include <deque>
#include <utility>

namespace invaders::live {

/// A process that runs a live game from its leader's ticks: a partner, a watcher or a listener.
class Follower {
public:
  /// A leader that owes a word and is silent for this long has stopped. A partner notices first.
  static constexpr std::chrono::milliseconds partner_timeout{500};
  static constexpr std::chrono::milliseconds watcher_timeout{1500};

  /// Keys are sent again this often, to tell a partner who holds still from one that has stopped.
  static constexpr game::Ticks keys_interval = 10;

  enum class Outcome : std::uint8_t { Follows, LeaderGone, LeaderSilent };

  Follower(ConnectionPointer leader, std::uint64_t game_id, Hello hello, Instant now);

  /// Takes in what has come. Throws a LiveError if the leader refuses or makes no sense.
  Outcome exchange(Instant now);

  /// The game so far, once, each time that the leader has sent it.
  std::optional<store::Recording> take_game() { return std::exchange(game_, std::nullopt); }

  [[nodiscard]] game::Ticks ticks_waiting() const {
    return static_cast<game::Ticks>(ticks_.size());
  }
  [[nodiscard]] const Tick& next_tick() const { return ticks_.front(); }
  void drop_tick();

  /// Sends them unless the leader already has them.
  void send_keys(Keys keys, Instant now);
  void ask(Wish wish, Instant now);

  /// None until the leader has answered.
  [[nodiscard]] const std::optional<Status>& status() const { return status_; }
  [[nodiscard]] game::Seat seat() const { return seat_; }

  /// Whether it has just fallen so far behind that the last ticks may never come.
  [[nodiscard]] bool may_lack_ticks(Instant now) const { return now < lagging_until_; }

  [[nodiscard]] Deadline wake_at() const;

private:
  void take(Message& message);
  void await_answer(Instant now);

  ConnectionPointer leader_;
  std::uint64_t game_id_;
  Role role_;
  bool greeted_ = false;
  bool has_game_ = false;
  game::Seat seat_ = 0;
  std::optional<store::Recording> game_;
  std::optional<Status> status_;
  std::deque<Tick> ticks_;
  std::optional<Keys> sent_keys_;
  game::Ticks ticks_since_keys_ = 0;
  Deadline answer_due_at_;
  bool answer_is_overdue_ = false;
  Instant lagging_until_;
};

} // namespace invaders::live
