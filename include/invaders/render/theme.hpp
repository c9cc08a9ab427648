#pragma once

#include "invaders/game/mode_info.hpp"
#include "invaders/render/sprite.hpp"

namespace invaders::render {

struct Sky {
  game::Starfield motion = game::Starfield::Twinkling;
  std::array<std::string_view, 2> stars{"·", "."}; ///< The usual one, and one in three.
  Colour dim = Colour::Dim;
  Colour bright = Colour::Grey;
};

/// The look of one of remix's worlds. The first is that of the other modes too.
struct Theme {
  std::string_view name;
  std::string_view advice; ///< On its new enemy, in at most 38 columns.
  std::string_view boss_name;
  const Sprite* boss;
  Sky sky{};
  std::array<Colour, 3> aliens{Colour::Red, Colour::Orange, Colour::Green}; ///< By species.
  Colour bunkers = Colour::Green;
  Colour ground = Colour::Blue;

  [[nodiscard]] Colour colour_of(game::Species species) const;
};

const Theme& theme_at(int index);
const Theme& theme_for(const game::State& state);

} // namespace invaders::render
