#include "invaders/bot/tactics.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "invaders/game/ship.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace invaders::bot {

using namespace game;

namespace {

/// The bot ignores a threat that leaves it more spare time than this.
constexpr Ticks spare_time = 35;

/// The stretch of ground that something will strike, and when.
struct Threat {
  Length left = 0;
  Length right = 0;
  Ticks arrives = 0;
  Ticks passes = 0;
};

using Threats = Pool<Threat, 32>;

bool bunker_in(const State& state, Box area) {
  return std::ranges::any_of(state.bunkers,
                             [&](const Bunker& bunker) { return bunker.touches(area); });
}

Threats find_threats(Perspective view, PlayerLimits limits) {
  const State& state = view.state;
  const Box ship = view.player.ship.box();
  const Length clearance = view.player.ship.spec.size.width / 2 + limits.margin;
  const Ticks horizon = limits.delay + 2 * clearance / limits.speed + spare_time;
  const int slowness = enemy_slowness(state);
  Threats threats;
  if (view.player.ship.time_left(Boost::Shield) > horizon) return threats;

  const auto add = [&](Box box, Point velocity) {
    const Ticks arrives = std::max(0, (ship.top - box.bottom) / velocity.y);
    const Ticks passes = (ship.bottom - box.bottom) / velocity.y + 1;
    if (arrives * slowness > horizon || passes * slowness < limits.delay) return;
    const Box struck =
        box.moved({velocity.x * arrives, 0}).joined(box.moved({velocity.x * passes, 0}));
    threats.add(
        {struck.left - clearance, struck.right + clearance, arrives * slowness, passes * slowness});
  };
  for (const Projectile& bomb : state.bombs) {
    const bool stopped =
        bomb.velocity.x == 0 && bunker_in(state, Sweep{bomb.box(), {0, field.bottom}}.hull());
    if (!stopped && !view.player.ship.has(Boost::Bounce)) add(bomb.box(), bomb.velocity);
  }
  for (const Diver& diver : own<RemixObjects>(state).divers) {
    if (diver.at.y - diver.velocity.y >= remix::diver_commits_at_y)
      add(diver.box(), diver.velocity);
  }
  for (const remix::Warning& warning : remix::warnings_of(state)) {
    // A wide one takes longer to get away from.
    const Ticks lead = 2 * warning.half_width / limits.speed;
    if (warning.arrives * slowness > horizon + lead || warning.passes * slowness < limits.delay)
      continue;
    threats.add({warning.x - warning.half_width - clearance,
                 warning.x + warning.half_width + clearance, warning.arrives * slowness,
                 warning.passes * slowness});
  }
  return threats;
}

/// How deep into danger the ship gets by heading for `goal` and staying there.
Length exposure(const Ship& ship, Length goal, PlayerLimits limits, const Threats& threats) {
  const auto x_after = [&](Ticks ticks, Length speed) {
    const Length most = speed * std::max(0, ticks - limits.delay);
    return ship.x + std::clamp(goal - ship.x, -most, most);
  };
  Length total = 0;
  for (const Threat& threat : threats) {
    // The ship may be anywhere between its slowest and its fastest progress.
    const Length first = x_after(threat.arrives, limits.speed);
    const Length last = x_after(threat.passes, ship.spec.speed);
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

Length safest_x_near(Perspective view, Length wanted_x, PlayerLimits limits) {
  const Ship& ship = view.player.ship;
  const Threats threats = find_threats(view, limits);

  Length best = ship.x;
  std::pair best_cost{std::numeric_limits<Length>::max(), 0};
  const auto consider = [&](Length x) {
    x = std::clamp(x, ship.spec.least_x, ship.spec.most_x);
    const std::pair cost{exposure(ship, x, limits, threats), std::abs(x - wanted_x)};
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
