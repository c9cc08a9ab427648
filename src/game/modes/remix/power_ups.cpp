#include "invaders/game/modes/remix/rules.hpp"

#include "invaders/game/ship.hpp"

namespace invaders::game::remix {
void drop_power_ups(State& state, const Events& events) {
  constexpr Length half_width = PowerUp::size.width / 2;
  for (const Event& event : events) {
    if (event.kind != EventKind::AlienKilled && event.kind != EventKind::BossHit) continue;
    if (!state.random.one_in(tuning_of(state).kills_per_power_up)) continue;
    const Point at{std::clamp(event.at.x, field.left + half_width, field.right - half_width),
                   event.at.y};
    own<RemixObjects>(state).power_ups.add(
        {at, static_cast<Boost>(state.random.below(tuning_of(state).boost_kinds))});
  }
}

void move_power_ups(State& state, Events& events) {
  own<RemixObjects>(state).power_ups.remove_if([&](PowerUp& power_up) {
    power_up.at.y += PowerUp::fall_speed;
    const std::optional<Seat> seat = seat_touching(state, power_up.box());
    if (!seat) return power_up.box().bottom > field.bottom;
    state.players[*seat].ship.time_left(power_up.boost) = duration_of(power_up.boost);
    events.add({EventKind::PowerUpCaught, power_up.at, static_cast<int>(power_up.boost)});
    return true;
  });
}

} // namespace invaders::game::remix
