#pragma once

#include "invaders/base/text.hpp"
#include "invaders/game/state.hpp"

#include <algorithm>
#include <string>

namespace invaders::live {

enum class Stage : std::uint8_t {
  Waiting,  ///< For a partner.
  Starting, ///< A moment for both to get ready.
  Playing,
  Paused, ///< By one of a pair.
  Held,   ///< Nobody is there to play.
  Over,
};

enum class Presence : std::uint8_t {
  Gone,   ///< No process has the seat.
  Silent, ///< Their terminal does not answer.
  Away,
  Present,
};

enum class Wish : std::uint8_t { Pause, Continue, End };

struct Member {
  std::string name{}; ///< Empty for a free seat.
  Presence presence = Presence::Gone;
  std::int64_t score = 0;

  friend bool operator==(const Member&, const Member&) = default;
};

/// What a game's leader tells everyone of it.
struct Status {
  std::uint64_t id = 0;
  game::Mode mode = game::Mode::Classic;
  Stage stage = Stage::Waiting;
  int level = 1;
  int watchers = 0;
  bool allows_watchers = true;
  bool is_pair = false; ///< From two terminals. Any other game has one member.
  game::Seat paused_by = 0;
  std::array<Member, game::seat_count> members{};

  friend bool operator==(const Status&, const Status&) = default;

  [[nodiscard]] bool is_moving() const {
    return stage == Stage::Starting || stage == Stage::Playing;
  }
  [[nodiscard]] bool has_member(std::string_view name) const {
    return members[0].name == name || (is_pair && members[1].name == name);
  }

  /// Whether a seat is free, or is kept for that name and not in use.
  [[nodiscard]] bool has_seat_for(std::string_view name) const {
    return is_pair && std::ranges::any_of(members, [name](const Member& member) {
             return member.name.empty() ||
                    (member.name == name && member.presence != Presence::Present);
           });
  }

  /// Shows a wish as granted, so that the screens need not wait for the leader's answer.
  void anticipate(Wish wish, game::Seat asker) {
    if (wish == Wish::Pause && stage != Stage::Paused) paused_by = asker;
    if (wish != Wish::End) stage = wish == Wish::Pause ? Stage::Paused : Stage::Starting;
  }

  /// Short enough to say to a friend.
  [[nodiscard]] std::string code() const { return to_hex(id).substr(0, 4); }
};

} // namespace invaders::live
