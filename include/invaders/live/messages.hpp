#pragma once

#include "invaders/live/network.hpp"
#include "invaders/live/status.hpp"

#include <variant>

namespace invaders::live {

// What passes over a live game's socket: lines of text. invaders-files(5) describes them.

enum class Role : std::uint8_t { List, Watch, Listen, Play };
enum class Refusal : std::uint8_t { Full, Private, Crowded, InUse, SeatTaken };

/// The first line in each direction.
struct Greeting {
  friend bool operator==(Greeting, Greeting) = default;
};

struct Hello {
  Role role = Role::List;
  std::string name;

  friend bool operator==(const Hello&, const Hello&) = default;
};

/// The partner's input. The command stands until the next one.
struct Keys {
  game::Command command;
  bool urgent = false; ///< It answers a key, so the next tick may be run early.
  bool allows_watchers = true;
  bool link_is_silent = false;

  friend bool operator==(Keys, Keys) = default;
};

/// The game so far. Ticks go on from its end.
struct GameSoFar {
  game::Seat seat = 0; ///< The receiver's, if they play.
  std::string replay;

  friend bool operator==(const GameSoFar&, const GameSoFar&) = default;
};

struct Tick {
  game::Commands commands;
  std::uint16_t check = 0; ///< The recording's, after it.

  friend bool operator==(Tick, Tick) = default;
};

using Message = std::variant<Greeting, Hello, Keys, Wish, Status, GameSoFar, Tick, Refusal>;

class OtherVersion : public LiveError {
public:
  OtherVersion() : LiveError{"That game is run by another version of invaders."} {}
};

std::string to_text(const Message& message);

inline void send(Connection& connection, const Message& message) {
  connection.unsent += to_text(message);
}

/// Takes the whole messages off `bytes`. Throws a LiveError for a line that is unreadable or too
/// long, or for a game of more than `most_replay_bytes`.
std::vector<Message> take_messages(std::string& bytes, std::size_t most_replay_bytes = 0);

std::string_view sentence_for(Refusal refusal);

} // namespace invaders::live
