#include "invaders/game/level.hpp"

#include "invaders/game/ship.hpp"

namespace invaders::game {

void build_bunkers(State& state) {
  state.bunkers.clear();
  for (const Length x : rules_of(state).bunkers_x)
    state.bunkers.add(Bunker{{x, units(487.5)}});
}

void trample_bunkers(State& state, const Formation& formation) {
  for (Bunker& bunker : state.bunkers) {
    if (!formation.bounds().overlaps(bunker.box())) continue;
    for (const Alien& alien : formation.aliens)
      bunker.wipe(formation.box_of(alien));
  }
}

void beat_march(State& state, Events& events) {
  events.add({.kind = EventKind::MarchBeat, .value = state.march_note});
  state.march_note = (state.march_note + 1) % 4;
}

void check_invasion(State& state, Events& events) {
  const auto has_landed = [](const Formation& formation) {
    return formation.bounds().bottom > invasion_line;
  };
  const auto is_past_grace = [](const Player& player) {
    return !player.away && player.ship.grace == 0;
  };
  if (std::ranges::none_of(state.players, is_past_grace) ||
      std::ranges::none_of(state.formations, has_landed))
    return;
  for (Player& player : state.players) {
    if (player.lives == 0) continue;
    player.lives = 1;
    destroy_ship(state, player, events);
    player.lives = 0;
  }
}

void check_level_cleared(State& state, Events& events) {
  if (state.phase != Phase::Playing || !state.formations.empty()) return;
  interrupt_play(state, Phase::LevelCleared, rules_of(state).level_cleared_pause);
  events.add({.kind = EventKind::LevelCleared, .value = state.level});
}

} // namespace invaders::game
