#include "invaders/render/theme.hpp"

#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/render/art.hpp"

#include <utility>

namespace invaders::render {
namespace {

constexpr auto themes = [] {
  using enum Colour;
  using game::Starfield;
  return std::array{
      Theme{"EARTH ORBIT", "Beetles take two hits.", "THE MOTHERSHIP", &art::mothership},
      Theme{"THE NEBULA",
            "Jellies split. Shoot them high up.",
            "THE HIVE",
            &art::hive,
            {Starfield::Drifting, {"·", "~"}, Violet, Magenta},
            {Magenta, Violet, Blue},
            Violet,
            Magenta},
      Theme{"THE ICE MOON",
            "Wardens shield others. Get them first.",
            "THE CITADEL",
            &art::citadel,
            {Starfield::Falling, {".", "+"}, Blue, Grey},
            {Violet, Blue, Green},
            Grey,
            White},
      Theme{"THE RED SUN",
            "Snipers aim. Leave the mark.",
            "THE OVERLORD",
            &art::overlord,
            {Starfield::Rising, {"'", ","}, Red, Orange},
            {Magenta, Red, Orange},
            Orange,
            Red}};
}();

} // namespace

Colour Theme::colour_of(game::Species species) const {
  if (species == game::Species::Spore) return art::jelly.colour;
  return species <= game::Species::Octopus ? aliens[std::to_underlying(species)]
                                           : art::alien(species).colour;
}

const Theme& theme_at(int index) {
  return themes[static_cast<std::size_t>(index)];
}

const Theme& theme_for(const game::State& state) {
  return theme_at(game::remix::theme_of(state));
}

} // namespace invaders::render
