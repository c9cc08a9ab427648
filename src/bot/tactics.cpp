#include "invaders/bot/tactics.hpp"

#include <cstdlib>
#include <limits>

namespace invaders::bot {

using namespace game;

namespace {

/// Bombs further off than this are not worth a detour yet.
constexpr Ticks dodge_horizon = 45;
constexpr Length dodge_margin = units(10);

/// What a UFO is worth, as if it flew this low.
constexpr Length ufo_urgency = units(330);

/// How much further the bot will go for a clear shot, rather than dig through its own shelter.
constexpr Length shelter_detour = units(200);

/// Folds a place beyond the limits back inside, as a turn at the edge does.
Length bounce(Length travel, Length least, Length most) {
  if (travel > most) return std::max(least, 2 * most - travel);
  return travel < least ? std::min(most, 2 * least - travel) : travel;
}

/// Calls `visit(x, width, urgency)` for each enemy, where it will be when a shot reaches it.
template <class Visitor>
void for_each_target(const State& state, Visitor visit) {
  const Length muzzle_y = state.ship.box().top;
  const auto flight_to = [&](Length y) { return (muzzle_y - y) / state.ship.spec.shot_speed; };

  for (const Formation& formation : state.formations) {
    const Box bounds = formation.bounds();
    Length row_y = std::numeric_limits<Length>::min();
    Length lead = 0;
    for (const Alien& alien : formation.aliens) {
      const Point centre = formation.centre_of(alien);
      if (centre.y != row_y) {
        row_y = centre.y;
        lead = bounce(sign(formation.heading) * formation.speed * flight_to(row_y),
                      field.left - bounds.left, field.right - bounds.right);
      }
      visit(centre.x + lead, size_of(alien.species).width, centre.y);
    }
  }
  if (state.ufo) {
    const Length x = state.ufo->x + state.ufo->velocity * flight_to(state.ufo->box().bottom);
    if (x > field.left && x < field.right) visit(x, Ufo::size.width, ufo_urgency);
  }
}

/// The stretch of ground that something will strike, and when.
struct Threat {
  Length left = 0;
  Length right = 0;
  Ticks arrives = 0;
  Ticks passes = 0;
};

using Threats = Pool<Threat, 12>;

bool bunker_in(const State& state, Box area) {
  return std::any_of(state.bunkers.begin(), state.bunkers.end(),
                     [&](const Bunker& bunker) { return bunker.touches(area); });
}

bool stopped_by_bunker(const State& state, const Projectile& bomb) {
  return bomb.velocity.x == 0 && bunker_in(state, Sweep{bomb.box(), {0, field.bottom}}.hull());
}

Threats find_threats(const State& state) {
  const Box ship = state.ship.box();
  const Length clearance = state.ship.spec.size.width / 2 + dodge_margin;
  Threats threats;
  for (const Projectile& bomb : state.bombs) {
    const Ticks arrives = std::max(0, (ship.top - bomb.box().bottom) / bomb.velocity.y);
    if (arrives > dodge_horizon || stopped_by_bunker(state, bomb)) continue;
    const Ticks passes = (ship.bottom - bomb.box().bottom) / bomb.velocity.y + 1;
    const Box struck = bomb.box()
                           .moved({bomb.velocity.x * arrives, 0})
                           .joined(bomb.box().moved({bomb.velocity.x * passes, 0}));
    threats.add({struck.left - clearance, struck.right + clearance, arrives, passes});
  }
  return threats;
}

/// How deep into danger the ship gets by heading for `goal` and staying there.
Length exposure(const Ship& ship, Length goal, const Threats& threats) {
  const auto x_after = [&](Ticks ticks) {
    return ship.x + std::clamp(goal - ship.x, -ship.spec.speed * ticks, ship.spec.speed * ticks);
  };
  Length total = 0;
  for (const Threat& threat : threats) {
    const Length first = x_after(threat.arrives);
    const Length last = x_after(threat.passes);
    total += std::max(
        0, std::min(std::max(first, last) - threat.left, threat.right - std::min(first, last)));
  }
  return total;
}

} // namespace

bool is_sheltered(const State& state, Length x) {
  return bunker_in(state,
                   Box::around({x, field.centre().y}, {Projectile::size.width, field.bottom}));
}

std::optional<Length> best_firing_x(const State& state) {
  std::optional<Length> best;
  Length best_worth = std::numeric_limits<Length>::min();
  for_each_target(state, [&](Length x, Length /*width*/, Length urgency) {
    Length worth = 2 * urgency - std::abs(x - state.ship.x);
    if (worth > best_worth && is_sheltered(state, x)) worth -= shelter_detour;
    if (worth <= best_worth) return;
    best_worth = worth;
    best = x;
  });
  return best;
}

bool has_target_above(const State& state, Length x) {
  bool found = false;
  for_each_target(state, [&](Length target_x, Length width, Length /*urgency*/) {
    found = found || std::abs(target_x - x) < width / 2;
  });
  return found;
}

Length safest_x_near(const State& state, Length wanted_x) {
  const Ship& ship = state.ship;
  const Threats threats = find_threats(state);
  const Length half_width = ship.spec.size.width / 2;

  Length best = ship.x;
  std::pair best_cost{std::numeric_limits<Length>::max(), 0};
  const auto consider = [&](Length x) {
    x = std::clamp(x, field.left + half_width, field.right - half_width);
    const std::pair cost{exposure(ship, x, threats), std::abs(x - wanted_x)};
    if (cost >= best_cost) return;
    best_cost = cost;
    best = x;
  };
  consider(wanted_x);
  if (best_cost.first == 0) return best;
  consider(ship.x);
  for (const Threat& threat : threats) {
    consider(threat.left);
    consider(threat.right);
  }
  return best;
}

} // namespace invaders::bot
