#include "invaders/bot/tactics.hpp"

#include "invaders/game/ship.hpp"

#include <cstdlib>
#include <limits>

namespace invaders::bot {

using namespace game;

namespace {

/// The urgency of a UFO and of a power-up, as the height of an equally urgent alien.
constexpr Length ufo_urgency = units(330);
constexpr Length power_up_urgency = units(450);

/// How much further the bot will go for a clear shot, rather than dig through its own shelter.
constexpr Length shelter_detour = units(200);

/// Taken off the urgency of a target that is nearer to the partner.
constexpr Length partner_discount = units(100);

/// Outer columns first: a narrower formation comes down more slowly.
constexpr Length flank_bonus = units(30);

/// Folds a travel beyond the limits back inside, as a turn at the edge does.
Length bounce(Length travel, Box bounds) {
  const Length least = field.left - bounds.left;
  const Length most = field.right - bounds.right;
  if (travel > most) return std::max(least, 2 * most - travel);
  return travel < least ? std::min(most, 2 * least - travel) : travel;
}

/// Calls `visit(x, width, urgency)` for each enemy, where it will be when a shot reaches it.
template <class Visitor>
void for_each_target(Perspective view, Ticks delay, Visitor visit) {
  const State& state = view.state;
  const Length muzzle_y = view.player.ship.box().top;
  const auto ticks_to = [&](Length y) {
    return (delay + (muzzle_y - y) / view.player.ship.spec.shot_speed) / enemy_slowness(state);
  };

  for (const Formation& formation : state.formations) {
    const Box bounds = formation.bounds();
    Length row_y = std::numeric_limits<Length>::min();
    Length lead = 0;
    for (const Alien& alien : formation.aliens) {
      if (alien.shielded && !view.player.ship.has(Boost::Pierce)) continue;
      const Point centre = formation.centre_of(alien);
      const Size size = size_of(alien.species);
      if (centre.y != row_y) {
        row_y = centre.y;
        lead = bounce(sign(formation.heading) * formation.speed * ticks_to(row_y + size.height / 2),
                      bounds);
      }
      const bool flank =
          centre.x - size.width < bounds.left || centre.x + size.width > bounds.right;
      visit(centre.x + lead, size.width, centre.y + (flank ? flank_bonus : 0));
    }
  }
  const auto visit_flyer = [&](Box box, Length velocity, Length urgency) {
    visit(box.centre().x + bounce(velocity * ticks_to(box.bottom), box), box.right - box.left,
          urgency);
  };
  for (const Diver& diver : own<RemixObjects>(state).divers)
    visit_flyer(diver.box(), diver.velocity.x * 4 / 5, std::min(diver.at.y, ufo_urgency));
  if (const auto& boss = own<RemixObjects>(state).boss) {
    const bool still = boss->warning_left > 0 || boss->attack_left > 0;
    visit_flyer(boss->box(), still ? 0 : boss->velocity, ufo_urgency);
  }
  if (state.ufo)
    visit_flyer(state.ufo->box(), state.ufo->velocity / state.ufo->ticks_per_step, ufo_urgency);
}

} // namespace

Length best_x(Perspective view, PlayerLimits limits) {
  const State& state = view.state;
  const Ship& ship = view.player.ship;
  // Each of a pair looks after its own side.
  const Player& partner = state.players[state.setup.together ? partner_of(view.seat) : view.seat];
  const bool shares = state.setup.together && partner.is_flying();
  Length best = field.centre().x;
  Length best_worth = std::numeric_limits<Length>::min();
  const auto consider = [&](Length x, Length worth) {
    if (worth <= best_worth) return;
    best_worth = worth;
    best = x;
  };
  for_each_target(view, limits.delay, [&](Length target_x, Length /*width*/, Length urgency) {
    // With twin guns, the nearer one.
    const Length x = target_x + (target_x < ship.x ? 1 : -1) * ship.spec.gun_gap / 2;
    if (shares && std::abs(x - partner.ship.x) < std::abs(x - ship.x)) urgency -= partner_discount;
    const Length worth = 2 * urgency - std::abs(x - ship.x) * fighter.speed / limits.speed;
    if (worth > best_worth)
      consider(x, is_sheltered(state, target_x) ? worth - shelter_detour : worth);
  });
  for (const PowerUp& power_up : own<RemixObjects>(state).power_ups) {
    const Ticks time = (field.bottom - power_up.box().bottom) / PowerUp::fall_speed - limits.delay;
    const Length distance = std::abs(power_up.at.x - ship.x);
    const Ticks spare = time - (distance - PowerUp::size.width / 2) / limits.speed;
    if (spare >= 0 && spare < 45) consider(power_up.at.x, 2 * power_up_urgency - distance);
  }
  return best;
}

bool has_target_above(Perspective view, Ticks delay) {
  bool found = false;
  for_each_target(view, delay, [&](Length x, Length width, Length /*urgency*/) {
    found = found || std::abs(std::abs(x - view.player.ship.x) -
                              view.player.ship.spec.gun_gap / 2) < width / 2;
  });
  return found;
}

} // namespace invaders::bot
