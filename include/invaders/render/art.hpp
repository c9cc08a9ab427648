#pragma once

#include "invaders/game/state.hpp"
#include "invaders/render/sprite.hpp"

namespace invaders::render::art {

const Sprite& alien(game::Species species);
const Sprite& ship(game::ShipKind kind);
const Sprite& bomb(game::BombKind kind);
const Sprite& power_up(game::Boost boost);

/// The name that is shown under a power-up and in the HUD.
std::string_view name_of(game::Boost boost);

extern const Sprite ufo;
extern const Sprite mothership;
extern const Sprite wreck;
extern const Sprite dome;
extern const Sprite burst;
extern const Sprite shot;

} // namespace invaders::render::art
