#include "invaders/render/world.hpp"

#include "invaders/render/art.hpp"
#include "invaders/render/stars.hpp"

namespace invaders::render {
namespace {

using namespace game;

unsigned pose_at(Ticks time, Ticks pose_time) {
  return static_cast<unsigned>(time / pose_time);
}

void draw_ground(Scene& scene, const Viewport& viewport) {
  const Rect area = viewport.area();
  const int y = viewport.rect(field).y + viewport.rect(field).height;
  // A row of its own, so that the ship's cells need only one colour.
  scene.fill({area.x, (y + 1) / 2 * 2, area.width, std::max(1, viewport.down(units(4)))},
             {Colour::Blue});
}

void draw_bunker(Scene& scene, const Viewport& viewport, const Bunker& bunker) {
  Bitmap chips{Bunker::columns, Bunker::rows};
  std::copy(bunker.chips().begin(), bunker.chips().end(), chips.rows.begin());
  Rect area = viewport.rect(bunker.box());
  area.width = viewport.across(Bunker::size.width);
  scene.bitmap(chips, area, {Colour::Green});
}

void draw_formation(Scene& scene, const Viewport& viewport, const Formation& formation) {
  std::optional<FittedSprite> fitted;
  Species species{};
  Point origin_pixel;
  for (const Alien& alien : formation.aliens) {
    if (!fitted || alien.species != species) {
      species = alien.species;
      fitted.emplace(art::alien(species), viewport);
      origin_pixel = {viewport.left_of(formation.origin.x, 1) - fitted->width() / 2,
                      viewport.top_of(formation.origin.y, 0) - fitted->height() / 2};
    }
    // Origin and offset are rounded apart, or the columns would shimmer as they move.
    fitted->draw(scene, origin_pixel.x + viewport.across(alien.offset.x),
                 origin_pixel.y + viewport.down(alien.offset.y), alien.pose, {fitted->colour()});
  }
}

void draw_ship(Scene& scene, const Viewport& viewport, const State& state) {
  const Ship& ship = state.ship;
  const bool wrecked = state.phase == Phase::ShipLost || state.phase == Phase::Over;
  const FittedSprite fitted{wrecked ? art::wreck : art::ship, viewport};
  int x = viewport.left_of(ship.x, fitted.width());
  // A first step can be less than a column, and must show all the same.
  if (!wrecked && x == viewport.left_of(ship.set_off_from_x, fitted.width()))
    x += sign(ship.moving);
  const Rect area = viewport.area();
  x = std::clamp(x, area.x, area.x + area.width - fitted.width());
  const unsigned pose = wrecked ? pose_at(state.tick, 6) : 0;
  fitted.draw(scene, x, viewport.top_of(field.bottom, 0) - fitted.height(), pose,
              {pose % 2 == 0 ? fitted.colour() : Colour::Yellow, Urgency::Vital});
}

void draw_projectiles(Scene& scene, const Viewport& viewport, const State& state) {
  const FittedSprite shot{art::shot, viewport};
  for (const Projectile& each : state.shots) {
    shot.draw(scene, viewport.left_of(each.at.x, shot.width()), viewport.top_of(each.box().top, 0),
              0, {shot.colour(), Urgency::Vital});
  }
  const FittedSprite bomb{art::bomb, viewport};
  for (const Projectile& each : state.bombs) {
    bomb.draw(scene, viewport.left_of(each.at.x, bomb.width()),
              viewport.top_of(each.box().bottom, 0) - bomb.height(),
              static_cast<unsigned>(each.at.y / units(24)), {bomb.colour(), Urgency::Vital});
  }
}

} // namespace

void draw_world(Scene& scene, const State& state, const Effects& effects) {
  const Viewport viewport{scene.size()};
  draw_stars(scene, viewport.rect({0, field.top, field.right, units(525)}), state.tick);
  draw_ground(scene, viewport);
  effects.draw(scene, viewport);
  for (const Bunker& bunker : state.bunkers)
    draw_bunker(scene, viewport, bunker);
  for (const Formation& formation : state.formations)
    draw_formation(scene, viewport, formation);
  if (state.ufo) {
    draw_sprite(scene, viewport, art::ufo, state.ufo->box().centre(), pose_at(state.tick, 8),
                {art::ufo.colour});
  }
  draw_projectiles(scene, viewport, state);
  draw_ship(scene, viewport, state);
}

} // namespace invaders::render
