#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/state.hpp"
#include "invaders/render/sprite.hpp"

namespace invaders::render::art {

const Sprite& alien(game::Species species);
const Sprite& ship(game::ShipKind kind, game::Seat seat = 0);
const Sprite& bomb(game::BombKind kind);
const Sprite& power_up(game::Boost boost);

/// The name that is shown under a power-up and in the HUD.
std::string_view name_of(game::Boost boost);

extern const Sprite ufo;
extern const Sprite beetle;
extern const Sprite bare_beetle;
extern const Sprite jelly;
extern const Sprite warden;
extern const Sprite sniper;
extern const Sprite bubble; ///< An alien inside a warden's shield.
extern const Sprite mothership;
extern const Sprite hive;
extern const Sprite citadel;
extern const Sprite overlord;
extern const Sprite wingman;
extern const Sprite wreck;
extern const Sprite dome;
extern const Sprite burst;
extern const Sprite shot;

} // namespace invaders::render::art
