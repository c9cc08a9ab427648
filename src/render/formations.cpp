#include "invaders/render/world.hpp"

#include "invaders/render/art.hpp"

#include <utility>

namespace invaders::render {
namespace {

using namespace game;

/// Each grid has its own colour, so that overlapping grids can be told apart.
constexpr std::array grid_colours{Colour::Violet, Colour::Green, Colour::Orange, Colour::Magenta,
                                  Colour::Red};

int nearest_multiple(Length length, Length of) {
  return (length + (length < 0 ? -of : of) / 2) / of;
}

/// An alien's top left pixel. Its place in the grid is rounded apart from the rest, so that the
/// gaps are equal and stay so as it moves. The grid's middle row is where it really is.
Point corner_of(const Alien& alien, const Formation& formation, const FittedSprite& fitted,
                const Viewport& viewport) {
  const Size pitch = art::alien(alien.species).pitch;
  const int middle_row = alien.species == Species::Drone ? 1 : block_rows / 2;
  const int column = nearest_multiple(alien.offset.x, pitch.width);
  const int row =
      std::clamp(nearest_multiple(alien.offset.y, pitch.height), 0, block_rows - 1) - middle_row;
  const Point rest = formation.centre_of(alien) - Point{column * pitch.width, row * pitch.height};
  int top = viewport.top_of(rest.y, 0) - fitted.height() / 2;
  // With octants, tight rows start on even pixels, as `Viewport::room` expects.
  if (viewport.geometry().height == 4 &&
      viewport.room({0, world.bottom}, pitch).height - fitted.height() < 1)
    top -= top % 2;
  return {viewport.left_of(rest.x, 1) - fitted.width() / 2 + column * viewport.across(pitch.width),
          top + row * viewport.row_pitch(pitch.height)};
}

/// A box with the gap between aliens around it.
Box widened(Box box) {
  return {box.left - units(10), box.top - units(15), box.right + units(10), box.bottom + units(15)};
}

bool is_covered(Point place, std::span<const Formation> in_front) {
  return std::ranges::any_of(in_front, [&](const Formation& formation) {
    const Box point = Box::around(place, {2, 2});
    return widened(formation.bounds()).overlaps(point) &&
           std::ranges::any_of(formation.aliens, [&](const Alien& alien) {
             return Box::around(formation.centre_of(alien), art::alien(alien.species).pitch)
                 .overlaps(point);
           });
  });
}

/// A grid that lies over another hides it, with a clear edge, in place of mixing with it.
void draw_formation(Scene& scene, const Viewport& viewport, std::span<const Formation> all,
                    std::size_t index, const Theme& theme) {
  const Formation& formation = all[index];
  const bool hides = std::ranges::any_of(all.first(index), [&](const Formation& other) {
    return widened(formation.bounds()).overlaps(other.bounds());
  });
  std::optional<FittedSprite> fitted;
  const Sprite* last = nullptr;
  for (const Alien& alien : formation.aliens) {
    const Box box = formation.box_of(alien);
    const auto in_front = all.subspan(index + 1);
    if (is_covered({box.left, box.centre().y}, in_front) &&
        is_covered({box.right, box.centre().y}, in_front))
      continue;
    const Sprite& sprite = alien.shielded ? art::bubble : art::alien(alien.species);
    if (std::exchange(last, &sprite) != &sprite) fitted.emplace(sprite, viewport);
    const Point corner = corner_of(alien, formation, *fitted, viewport);
    if (hides) {
      const int gap = viewport.across(sprite.pitch.width) - fitted->width();
      scene.fill({corner.x - gap, corner.y - 1, fitted->width() + 2 * gap, fitted->height() + 2},
                 {Colour::Sky});
    }
    Colour colour = alien.shielded ? sprite.colour : theme.colour_of(alien.species);
    if (alien.species == Species::Drone)
      colour = grid_colours[static_cast<std::size_t>(formation.colour_index) % grid_colours.size()];
    // Where a link cannot keep up with the drones, their flapping would not be seen, only paid for.
    const bool flaps = scene.look().decorated || alien.species != Species::Drone;
    fitted->draw(scene, corner.x, corner.y, {flaps ? alien.pose : 0U}, {colour});
  }
}

} // namespace

void draw_formations(Scene& scene, const Viewport& viewport, std::span<const Formation> formations,
                     const Theme& theme) {
  for (std::size_t index = 0; index < formations.size(); ++index)
    draw_formation(scene, viewport, formations, index, theme);
}

} // namespace invaders::render
