#include "invaders/live/seats.hpp"

namespace invaders::live {

bool owns_seat(const store::GameInfo& info, game::Seat seat, std::string_view name,
               store::Account account) {
  return info.accounts && (*info.accounts)[seat] == account && info.name_at(seat) == name;
}

std::expected<game::Seat, Refusal> seat_for(const store::GameInfo& info, const Status& status,
                                            game::Seat leader_seat, std::string_view name,
                                            store::Account account) {
  if (!info.accounts || name.empty()) return std::unexpected{Refusal::Full};
  if (info.second_name.empty()) return game::Seat{1};
  Refusal refusal = Refusal::Full;
  for (const game::Seat seat : {game::partner_of(leader_seat), leader_seat}) {
    if (!owns_seat(info, seat, name, account)) continue;
    if (status.members[seat].presence != Presence::Present) return seat;
    refusal = Refusal::InUse;
  }
  return std::unexpected{refusal};
}

} // namespace invaders::live
