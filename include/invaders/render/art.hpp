#pragma once

#include "invaders/game/formation.hpp"
#include "invaders/render/sprite.hpp"

namespace invaders::render::art {

const Sprite& alien(game::Species species);

extern const Sprite ufo;
extern const Sprite ship;
extern const Sprite wreck;
extern const Sprite burst;
extern const Sprite shot;
extern const Sprite bomb;

} // namespace invaders::render::art
