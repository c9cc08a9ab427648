#pragma once

#include "invaders/game/rules.hpp"
#include "invaders/game/ship.hpp"

#include <utility>
#include <vector>

namespace invaders::test {

inline constexpr game::Command idle{};
inline constexpr game::Command fire{.fire = true};
inline constexpr game::Command go_left{.steer = game::Direction::Left};
inline constexpr game::Command go_right{.steer = game::Direction::Right};

/// Plays `ticks` ticks and returns all that happened.
inline std::vector<game::Event> run(game::State& state, game::Ticks ticks,
                                    game::Command command = idle) {
  std::vector<game::Event> all;
  for (; ticks > 0; --ticks) {
    const game::Events events = game::step(state, command);
    all.append_range(events);
  }
  return all;
}

/// Plays with no bombs in the air until `kind` happens, and returns how long that took.
inline game::Ticks ticks_until(game::State& state, game::EventKind kind,
                               game::Command command = idle) {
  constexpr game::Ticks timeout = 100'000;
  game::Ticks ticks = 1;
  for (; ticks < timeout && !happened(game::step(state, command), kind); ++ticks)
    state.bombs.clear();
  return ticks;
}

inline int count(const std::vector<game::Event>& events, game::EventKind kind) {
  return static_cast<int>(
      std::ranges::count_if(events, [kind](auto event) { return event.kind == kind; }));
}

/// Removes aliens from the first formation until `count` are left.
inline void thin_to(game::State& state, int count) {
  game::Formation& formation = state.formations[0];
  while (formation.aliens.count() > count)
    formation.aliens.remove(formation.aliens[0]);
  formation.measure();
}

/// Puts a shot where it will hit what is at `target` in the next tick.
inline void shoot_at(game::State& state, game::Point target) {
  state.players[0].shots.add({.at = target, .velocity = {0, -game::units(1)}});
}

inline void shoot_first_alien(game::State& state) {
  shoot_at(state, state.formations[0].centre_of(state.formations[0].aliens[0]));
}

inline game::State at_level(const game::Setup& setup, int level) {
  game::State state = game::new_game(setup);
  state.formations.clear();
  state.level = level;
  rules_of(state).begin_level(state);
  // A wave that flies in has then landed.
  while (state.formations.empty() !=
             game::own<game::RemixObjects>(std::as_const(state)).boss.has_value() ||
         !game::own<game::RemixObjects>(std::as_const(state)).arrivals.empty())
    game::step(state, idle);
  return state;
}

inline void destroy_ship_now(game::State& state) {
  game::Events ignored;
  destroy_ship(state, state.players[0], ignored);
}

inline void bomb_ship(game::State& state) {
  state.bombs.add({.at = state.players[0].ship.box().centre(), .velocity = {0, game::units(1)}});
}

inline game::Command random_command(game::Random& random) {
  return {static_cast<game::Direction>(random.between(-1, 1)), random.one_in(2)};
}

} // namespace invaders::test
