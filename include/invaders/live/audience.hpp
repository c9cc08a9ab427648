#pragma once

#include "invaders/live/messages.hpp"

#include <deque>

namespace invaders::live {

/// The connections to a game's leader, other than the partner's: those that have yet to say who
/// they are, lobbies, watchers and listeners. None can make the leader wait, or grow without bound.
class Audience {
public:
  static constexpr std::size_t most_of_each_role = 100;

  /// A follower that is this far behind is dropped.
  static constexpr std::size_t most_unsent_bytes = std::size_t{64} * 1024;

  struct Newcomer {
    ConnectionPointer connection;
    Hello hello;
  };

  void greet(ConnectionPointer connection);

  /// Drops those that have gone or misbehaved, and returns those that have said hello.
  std::vector<Newcomer> take_newcomers();

  /// `is_player` is for a player's own second window, which is not counted as a watcher.
  void admit(const ConnectionPointer& connection, Role role, bool is_player,
             const store::Recording& recording);

  /// After the game has gone back.
  void start_again(const store::Recording& recording);

  void send_to_followers(const std::string& text);
  void send_to_all(const std::string& text);
  void dismiss_watchers();

  [[nodiscard]] int watchers() const;
  [[nodiscard]] bool has_followers() const;
  [[nodiscard]] bool empty() const { return peers_.empty(); }

private:
  struct Peer {
    ConnectionPointer connection;
    bool follows = false;
    bool is_player = false;
    std::size_t allowed_bytes = most_unsent_bytes; ///< Unsent, with those of the game so far.

    [[nodiscard]] bool is_watcher() const { return follows && !is_player; }
  };

  std::deque<ConnectionPointer> unidentified_;
  std::vector<Peer> peers_;
};

} // namespace invaders::live
