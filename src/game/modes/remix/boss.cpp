#include "invaders/game/modes/remix/rules.hpp"

#include "invaders/game/pair.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game::remix {
namespace {

constexpr Length cruise_y = units(120);
constexpr Length cruise_speed = units(1.25);
constexpr Ticks shortest_reload = 40;

/// Raindrops are too close together for any ship to stand between.
constexpr Length rain_spacing = units(52);
constexpr Length rain_gap = units(170);

/// Added to the warning, for a boss that must first get above the ship.
constexpr Ticks approach_time = 25;

constexpr Length beam_width = units(60);
constexpr Ticks beam_time = 40;

constexpr Length lunge_speed = units(10);
constexpr Ticks lunge_time = (field.bottom - cruise_y - Boss::size.height / 2) / lunge_speed;

const BossSpec& spec_of(const State& state) {
  return *world_of(state).boss;
}

Length within_reach(Length x) {
  return std::clamp(x, field.left + Boss::size.width / 2, field.right - Boss::size.width / 2);
}

template <class Visitor>
void for_each_raindrop(const Boss& boss, Visitor visit) {
  for (const int way : {-1, 1}) {
    for (Length x = boss.target_x + way * rain_gap / 2;
         x > units(10) && x < field.right - units(10); x += way * rain_spacing)
      visit(Box::around({x, boss.box().bottom}, Projectile::size));
  }
}

void cruise(Boss& boss, const BossPhase& phase) {
  const Point travel{boss.velocity * phase.speed_percent / 100, 0};
  if (field.contains(boss.box().moved(travel))) {
    boss.at = boss.at + travel;
  } else {
    boss.velocity = -boss.velocity;
  }
}

void signal_attack(State& state, Boss& boss, const BossPhase& phase, Events& events) {
  const BossSpec& spec = spec_of(state);
  boss.reload = hastened(std::max(shortest_reload, phase.reload - spec.haste.at(state.level)),
                         pair_tuning(state).fire);
  boss.attack = phase.attacks[static_cast<std::size_t>(boss.attacks_made++) % phase.attacks.size()];
  boss.warning_left = spec.warning.at(state.level);
  if (boss.attack == Attack::Beam || boss.attack == Attack::Lunge)
    boss.warning_left += approach_time;
  boss.target_x = choose_target(state).x;
  if (boss.attack == Attack::Rain) {
    const Length away = state.random.between(units(90), units(180));
    boss.target_x += boss.target_x < field.centre().x ? away : -away;
  }
  if (boss.warning_left > 0) events.add({EventKind::Warning});
}

void attack(State& state, Boss& boss, Events& events) {
  const Length speed = spec_of(state).bomb_speed.at(state.level);
  const Length fan_drift = spec_of(state).fan_drift;
  switch (boss.attack) {
  case Attack::Fan:
    for (const Length drift : {-fan_drift, 0, fan_drift})
      aim_bomb(state, boss.box(), boss.target_x, speed, drift);
    break;
  case Attack::Launch:
    for (const int way : {-1, 1})
      launch_diver(state, boss.at + Point{way * units(60), units(40)}, way * units(1),
                   Species::Spore, events);
    break;
  case Attack::Rain:
    return for_each_raindrop(
        boss, [&](Box drop) { drop_bomb(state, drop, {0, speed}, BombKind::Rolling); });
  case Attack::Beam:
    boss.attack_left = beam_time;
    events.add({EventKind::Beam});
    break;
  case Attack::Lunge:
    boss.attack_left = 2 * lunge_time;
    events.add({EventKind::Dive});
    break;
  case Attack::Bolt: return aim_bomb(state, boss.box(), boss.target_x, bolt_speed);
  }
}

/// A beam or a lunge burns all that it touches.
void go_on_attacking(State& state, Boss& boss, Events& events) {
  if (boss.attack == Attack::Lunge)
    boss.at.y += boss.attack_left > lunge_time ? lunge_speed : -lunge_speed;
  const Box struck = beam_of(boss).value_or(boss.box());
  --boss.attack_left;
  for (Bunker& bunker : state.bunkers)
    bunker.wipe(struck);
  // A shield holds without a sound, which would come in every tick.
  for (Player& player : state.players) {
    if (player.is_flying() && is_exposed(player) && struck.overlaps(player.ship.box()))
      destroy_ship(state, player, events);
  }
}

} // namespace

Boss make_boss(const State& state) {
  const BossSpec& spec = spec_of(state);
  return {.at = {field.centre().x, cruise_y},
          .velocity = cruise_speed,
          .full_health = spec.health.at(state.level) * pair_tuning(state).boss_health / 100,
          .points = spec.points.at(state.level),
          .reload = spec.phases[0].reload};
}

int phase_of(const State& state, const Boss& boss) {
  return (boss.full_health - boss.health) * static_cast<int>(spec_of(state).phases.size()) /
         boss.full_health;
}

void move_boss(State& state, Boss& boss, Events& events) {
  boss.since_hit = std::min(boss.since_hit + 1, ticks_per_second);
  if (boss.attack_left > 0) return go_on_attacking(state, boss, events);
  if (boss.warning_left == 0) {
    const BossPhase& phase = spec_of(state).phases[static_cast<std::size_t>(phase_of(state, boss))];
    cruise(boss, phase);
    if (!count_down(boss.reload)) return;
    signal_attack(state, boss, phase, events);
  } else if (boss.attack == Attack::Beam || boss.attack == Attack::Lunge) {
    boss.at.x += (within_reach(boss.target_x) - boss.at.x) / boss.warning_left;
  }
  if (count_down(boss.warning_left)) attack(state, boss, events);
}

void cancel_boss_attack(Boss& boss) {
  boss.at.y = cruise_y;
  boss.warning_left = boss.attack_left = 0;
}

std::optional<Box> beam_of(const Boss& boss) {
  if (boss.attack != Attack::Beam || boss.attack_left == 0) return std::nullopt;
  return Box{boss.target_x - beam_width / 2, boss.box().bottom, boss.target_x + beam_width / 2,
             field.bottom};
}

void add_boss_warnings(const State& state, const Boss& boss, Warnings& warnings) {
  if (boss.warning_left == 0 && boss.attack_left == 0) return;
  const Length muzzle_y = cruise_y + Boss::size.height / 2;
  const Length speed =
      boss.attack == Attack::Bolt ? bolt_speed : spec_of(state).bomb_speed.at(state.level);
  const Ticks fall = fall_time(state, boss.box(), speed);
  const auto add_bomb = [&](Length from_x, Length x) {
    warnings.add({{from_x, muzzle_y},
                  x,
                  units(15),
                  boss.warning_left + fall,
                  boss.warning_left + fall + 10});
  };
  const auto add_column = [&](Length x, Length width, Ticks delay, Ticks length) {
    const Ticks start = boss.warning_left > 0 ? boss.warning_left : boss.attack_left - length;
    warnings.add({{x, muzzle_y}, x, width / 2, std::max(0, start + delay), start + length - delay});
  };
  const Length fan_drift = spec_of(state).fan_drift;
  switch (boss.attack) {
  case Attack::Fan:
    for (const Length drift : {-fan_drift, 0, fan_drift})
      add_bomb(boss.at.x, boss.target_x + drift * fall);
    break;
  case Attack::Launch: break;
  case Attack::Rain:
    return for_each_raindrop(boss, [&](Box drop) { add_bomb(drop.centre().x, drop.centre().x); });
  case Attack::Beam: return add_column(boss.target_x, beam_width, 0, beam_time);
  case Attack::Lunge:
    return add_column(within_reach(boss.target_x), Boss::size.width, lunge_time - 4,
                      2 * lunge_time);
  case Attack::Bolt: return add_bomb(boss.at.x, boss.target_x);
  }
}

void wound_boss(State& state, Player& player, Point at, Events& events) {
  auto& objects = own<RemixObjects>(state);
  Boss& boss = objects.boss.value();
  boss.since_hit = 0;
  if (--boss.health > 0) {
    events.add({EventKind::BossHit, {at.x, boss.box().bottom}});
    return;
  }
  award(player, {EventKind::BossKilled, boss.at, boss.points}, events);
  objects.boss.reset();
  if (!spec_of(state).has_escort) objects.divers.clear();
}

} // namespace invaders::game::remix
