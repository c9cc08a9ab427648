#include "invaders/game/modes/remix/rules.hpp"

#include "invaders/game/pair.hpp"
#include "invaders/game/projectiles.hpp"

#include <cstdlib>

namespace invaders::game::remix {
namespace {

/// Null if it has been shot.
const Alien* sniper_at(const State& state, std::uint8_t place) {
  if (state.formations.empty()) return nullptr;
  const auto& aliens = state.formations[0].aliens;
  const Alien* found = std::ranges::find(aliens, place, &Alien::place);
  return found == aliens.end() ? nullptr : found;
}

void take_aim(State& state, const Formation& formation, Events& events) {
  Pool<std::uint8_t, 55> snipers;
  for (const Alien& alien : formation.aliens) {
    // From close up there would be no time to react.
    if (alien.species == Species::Sniper && formation.centre_of(alien).y < diver_commits_at_y)
      snipers.add(alien.place);
  }
  auto& objects = own<RemixObjects>(state);
  objects.aim_wait =
      hastened(tuning_of(state).sniper_reload.at(state.level), pair_tuning(state).fire);
  if (snipers.empty()) return;
  objects.aim = Aim{snipers[state.random.below(snipers.size())], choose_target(state).x,
                    tuning_of(state).sniper_warning.at(state.level)};
  events.add({EventKind::Warning});
}

} // namespace

void update_shields(Formation& formation) {
  for (Alien& alien : formation.aliens)
    alien.shielded = false;
  for (const Alien& warden : formation.aliens) {
    if (warden.species != Species::Warden) continue;
    // A warden shields nobody below it, so a shot can always reach the lowest warden.
    for (Alien& alien : formation.aliens) {
      const bool beside = std::abs(alien.column - warden.column) == 1 &&
                          alien.place / block_columns == warden.place / block_columns;
      const bool above = alien.column == warden.column && alien.offset.y < warden.offset.y;
      if ((beside || above) && alien.species != Species::Warden) alien.shielded = true;
    }
  }
}

void update_snipers(State& state, Events& events) {
  auto& objects = own<RemixObjects>(state);
  if (!objects.aim) {
    if (!state.formations.empty() && count_down(objects.aim_wait))
      take_aim(state, state.formations[0], events);
    return;
  }
  const Alien* sniper = sniper_at(state, objects.aim->place);
  if (sniper != nullptr && !count_down(objects.aim->time_left)) return;
  if (sniper != nullptr)
    aim_bomb(state, state.formations[0].box_of(*sniper), objects.aim->target_x, bolt_speed);
  objects.aim.reset();
}

Ticks fall_time(const State& state, Box source, Length speed) {
  return std::max(1, (state.players[0].ship.box().top - source.bottom) / speed);
}

void aim_bomb(State& state, Box source, Length target_x, Length speed, Length drift) {
  const Length aim = (target_x - source.centre().x) / fall_time(state, source, speed);
  drop_bomb(state, source, {aim + drift, speed},
            speed == bolt_speed ? BombKind::Plunger : BombKind::Squiggly);
}

Warnings warnings_of(const State& state) {
  const auto& objects = own<RemixObjects>(state);
  Warnings warnings;
  if (state.phase != Phase::Playing) return warnings;
  if (objects.boss) add_boss_warnings(state, *objects.boss, warnings);
  if (const Alien* sniper = objects.aim ? sniper_at(state, objects.aim->place) : nullptr) {
    const Box box = state.formations[0].box_of(*sniper);
    const Ticks arrives = objects.aim->time_left + fall_time(state, box, bolt_speed);
    warnings.add(
        {{box.centre().x, box.bottom}, objects.aim->target_x, units(15), arrives, arrives + 4});
  }
  return warnings;
}

} // namespace invaders::game::remix
