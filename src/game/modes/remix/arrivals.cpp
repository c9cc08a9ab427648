#include "invaders/game/modes/remix/rules.hpp"

#include "invaders/game/ship.hpp"

#include <algorithm>

namespace invaders::game::remix {
namespace {

constexpr Ticks launch_interval = 4;
constexpr Ticks flight_time = 48;

/// Arrivals move this often. Every tick would look no smoother, and cost twice the bytes.
constexpr Ticks flight_beat = 2;

/// A swoop from a top corner, down across the middle, and up into its place: a quadratic Bezier
/// curve.
Point place_in_flight(const Alien& alien, Point origin, Ticks flown) {
  const Point end = origin + alien.offset;
  const bool from_left =
      end.x == origin.x + 5 * block_pitch.width ? alien.place % 2 == 0 : end.x > field.centre().x;
  const Point start{from_left ? units(25) : units(775), units(50)};
  const Point pull{from_left ? units(250) : units(550), units(520)};
  const std::int64_t done = flown - flown % flight_beat;
  const std::int64_t rest = flight_time - done;
  const auto along = [&](std::int64_t a, std::int64_t b, std::int64_t c) {
    return static_cast<Length>((a * rest * rest + 2 * b * rest * done + c * done * done) /
                               flight_time / flight_time);
  };
  return {along(start.x, pull.x, end.x), along(start.y, pull.y, end.y)};
}

} // namespace

void move_arrivals(State& state, Pattern pattern) {
  auto& objects = own<RemixObjects>(state);
  const Point origin = origin_of(pattern);
  if (!objects.waiting.empty() && objects.level_time % launch_interval == 0) {
    // Aliens come from each side in turn, so that those in one stream keep apart.
    const bool left_turn = objects.level_time / launch_interval % 2 == 0;
    const Alien* next =
        std::ranges::max_element(objects.waiting, [&](const Alien& a, const Alien& b) {
          return left_turn ? a.offset.x < b.offset.x : a.offset.x > b.offset.x;
        });
    objects.arrivals.add({*next, {}});
    objects.waiting.remove(*next);
  }
  objects.arrivals.remove_if([&](Arrival& arrival) {
    arrival.at = place_in_flight(arrival.alien, origin, arrival.flown);
    if (arrival.flown++ < flight_time) return false;
    if (state.formations.empty()) {
      Formation formation;
      formation.origin = origin;
      formation.reload = grace_period;
      state.formations.add(formation);
    }
    state.formations[0].add(arrival.alien);
    return true;
  });
}

} // namespace invaders::game::remix
