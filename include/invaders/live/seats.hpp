#pragma once

#include "invaders/live/messages.hpp"

#include <expected>

namespace invaders::live {

/// What a player's own process knows of them.
struct LocalPlayer {
  Presence presence = Presence::Present;
  bool allows_watchers = true;

  [[nodiscard]] bool is_present() const { return presence == Presence::Present; }
};

/// Which seat of a game someone may have, or why none. `leader_seat` is given up last.
std::expected<game::Seat, Refusal> seat_for(const store::GameInfo& info, const Status& status,
                                            game::Seat leader_seat, std::string_view name,
                                            store::Account account);

bool owns_seat(const store::GameInfo& info, game::Seat seat, std::string_view name,
               store::Account account);

} // namespace invaders::live
