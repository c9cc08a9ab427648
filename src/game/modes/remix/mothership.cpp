#include "invaders/game/modes/remix/rules.hpp"

#include "invaders/game/projectiles.hpp"

namespace invaders::game {
namespace {

constexpr Length cruise_speed = units(1.25);
constexpr Length bomb_speed = units(3.5);
constexpr Length fan_drift = units(1.6);
constexpr Ticks calm_reload = 130;
constexpr Ticks angry_reload = 95;

} // namespace

Mothership make_mothership(int level) {
  return {.at = {field.centre().x, units(120)},
          .velocity = cruise_speed,
          .full_health = 20 + 3 * level,
          .points = 300 * level,
          .reload = calm_reload};
}

void move_mothership(State& state, Mothership& mothership) {
  const bool angry = mothership.is_angry();
  const Point travel{angry ? mothership.velocity * 3 / 2 : mothership.velocity, 0};
  if (field.contains(mothership.box().moved(travel))) {
    mothership.at = mothership.at + travel;
  } else {
    mothership.velocity = -mothership.velocity;
  }
  mothership.since_hit = std::min(mothership.since_hit + 1, ticks_per_second);
  if (!count_down(mothership.reload)) return;

  mothership.reload = std::max(40, (angry ? angry_reload : calm_reload) - 2 * state.level);
  const Ticks fall = (state.ship.box().top - mothership.box().bottom) / bomb_speed;
  const Length aim = (state.ship.x - mothership.at.x) / fall;
  for (const Length drift : {aim - fan_drift, aim, aim + fan_drift})
    drop_bomb(state, mothership.box(), {drift, bomb_speed});
}

void wound_mothership(State& state, Point at, Events& events) {
  Mothership& mothership = *own<RemixObjects>(state).mothership;
  mothership.since_hit = 0;
  if (--mothership.health > 0) {
    events.add({EventKind::MothershipHit, {at.x, mothership.box().bottom}});
    return;
  }
  award(state, {EventKind::MothershipKilled, mothership.at, mothership.points}, events);
  own<RemixObjects>(state).mothership.reset();
}

} // namespace invaders::game
