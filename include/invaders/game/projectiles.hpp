#pragma once

#include "invaders/game/rules.hpp"

namespace invaders::game {

/// Moves a player's shots. Each hits the first thing on its path, and only that; a kill scores its
/// species' points times `multiplier`.
void move_shots(State& state, Player& player, int multiplier, Events& events);

/// Moves each bomb, into a bunker, a ship or the ground.
void move_bombs(State& state, Events& events);

void drop_bomb(State& state, Box source, Point velocity, BombKind kind = BombKind::Squiggly);

/// Adds the value of a kill to the score, and announces it.
void award(Player& player, const Event& kill, Events& events);

/// A shot has met an alien at `at`. Returns whether that has killed it, and then awards the points.
bool strike_alien(Player& player, Alien& alien, Point at, const Projectile& shot, int multiplier,
                  Events& events);

/// Takes an alien out of its formation, and an empty formation out of the game.
void remove_alien(State& state, Formation& formation, const Alien& alien);

} // namespace invaders::game
