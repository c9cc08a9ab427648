#include "invaders/render/world.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/render/art.hpp"

namespace invaders::render {
namespace {

using namespace game;

/// Each grid has its own colour, so that overlapping grids can be told apart.
constexpr std::array grid_colours{Colour::Violet, Colour::Green, Colour::Orange, Colour::Magenta,
                                  Colour::Red};

constexpr Ticks hit_flash_time = 3;

Pose pose_at(Ticks time, Ticks pose_time) {
  return {static_cast<unsigned>(time / pose_time)};
}

/// A star among the aliens looks like a speck on one, and keeps ncurses from sliding its row.
void draw_sky(Scene& scene, const Viewport& viewport, const State& state, Starfield stars) {
  Pool<Rect, most_formations> hidden;
  for (const Formation& formation : state.formations)
    hidden.add(viewport.rect(formation.bounds()));
  draw_stars(scene, viewport.rect({0, field.top, field.right, units(525)}), state.tick, stars,
             hidden);
}

void draw_ground(Scene& scene, const Viewport& viewport) {
  const Rect area = viewport.area();
  const int y = viewport.top_of(field.bottom, 0);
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

Length nearest_multiple(Length length, Length of) {
  return (length + (length < 0 ? -of : of) / 2) / of * of;
}

void draw_formation(Scene& scene, const Viewport& viewport, const Formation& formation) {
  std::optional<FittedSprite> fitted;
  Species species{};
  for (const Alien& alien : formation.aliens) {
    const Sprite& sprite = art::alien(alien.species);
    if (!fitted || alien.species != species) fitted.emplace(sprite, viewport);
    species = alien.species;
    // The place in the grid is rounded apart from the rest, or columns would shimmer as they move.
    const Point place{nearest_multiple(alien.offset.x, sprite.pitch.width),
                      nearest_multiple(alien.offset.y, sprite.pitch.height)};
    const Point rest = formation.centre_of(alien) - place;
    const Colour colour =
        species == Species::Drone
            ? grid_colours[static_cast<std::size_t>(formation.colour_index) % grid_colours.size()]
            : sprite.colour;
    fitted->draw(scene,
                 viewport.left_of(rest.x, 1) - fitted->width() / 2 + viewport.across(place.x),
                 viewport.top_of(rest.y, 0) - fitted->height() / 2 + viewport.down(place.y),
                 {alien.pose}, {colour});
  }
}

void draw_mothership(Scene& scene, const Viewport& viewport, const Mothership& mothership,
                     Ticks time) {
  const Colour colour = mothership.is_angry() ? Colour::Red : art::mothership.colour;
  draw_sprite(scene, viewport, art::mothership, mothership.at, pose_at(time, 20),
              {mothership.since_hit < hit_flash_time ? Colour::White : colour});

  // Thick where there is health and thin where there was, so that it reads without colour.
  const Rect bar = viewport.rect({units(200), field.top, units(600), field.top + units(25)});
  const int row = (bar.y + 1) / 2;
  const int full =
      (bar.width * mothership.health + mothership.full_health - 1) / mothership.full_health;
  scene.text({bar.x, row}, repeated("─", bar.width), {Colour::Grey});
  scene.fill({bar.x, 2 * row, full, 2}, {colour});
}

void draw_flyers(Scene& scene, const Viewport& viewport, const State& state) {
  if (own<RemixObjects>(state).mothership)
    draw_mothership(scene, viewport, *own<RemixObjects>(state).mothership, state.tick);
  if (state.ufo)
    draw_sprite(scene, viewport, art::ufo, state.ufo->box().centre(), pose_at(state.tick, 8),
                {art::ufo.colour});
  for (const PowerUp& power_up : own<RemixObjects>(state).power_ups) {
    const Sprite& sprite = art::power_up(power_up.boost);
    const std::string_view name = art::name_of(power_up.boost);
    draw_sprite(scene, viewport, sprite, power_up.at, {}, {sprite.colour});
    scene.text({viewport.left_of(power_up.at.x, width_of(name)),
                viewport.top_of(power_up.box().top, 0) / 2 - 1},
               name, {sprite.colour});
  }
  for (const Diver& diver : own<RemixObjects>(state).divers)
    draw_sprite(scene, viewport, art::alien(diver.species), diver.at, pose_at(state.tick, 10),
                {Colour::Yellow, Urgency::Vital});
}

void draw_projectiles(Scene& scene, const Viewport& viewport, const State& state) {
  const FittedSprite shot{art::shot, viewport};
  for (const Projectile& each : state.shots) {
    shot.draw(scene, viewport.left_of(each.at.x, shot.width()), viewport.top_of(each.box().top, 0),
              {}, {shot.colour(), Urgency::Vital});
  }
  for (const Projectile& each : state.bombs) {
    const FittedSprite bomb{art::bomb(each.kind), viewport};
    bomb.draw(scene, viewport.left_of(each.at.x, bomb.width()),
              viewport.top_of(each.box().bottom, 0) - bomb.height(), pose_at(each.at.y, units(24)),
              {bomb.colour(), Urgency::Vital});
  }
}

void draw_colour_bands(Scene& scene, const Viewport& viewport) {
  const int upper_edge = viewport.top_of(field.top + Ufo::size.height, 0);
  const int lower_edge = viewport.top_of(units(450), 0);
  scene.tint(0, upper_edge, Colour::Red);
  scene.tint(upper_edge, lower_edge, Colour::White);
  scene.tint(lower_edge, 2 * scene.size().rows, Colour::Green);
}

} // namespace

void draw_world(Scene& scene, const State& state, const Effects& effects) {
  const Viewport viewport{scene.size()};
  const Style style = info_of(state.setup.mode).style;
  draw_sky(scene, viewport, state, style.stars);
  draw_ground(scene, viewport);
  effects.draw(scene, viewport);
  for (const Bunker& bunker : state.bunkers)
    draw_bunker(scene, viewport, bunker);
  for (const Formation& formation : state.formations)
    draw_formation(scene, viewport, formation);
  draw_flyers(scene, viewport, state);
  draw_projectiles(scene, viewport, state);
  draw_player(scene, viewport, state, effects.set_off_from_x());
  if (style.colour_bands) draw_colour_bands(scene, viewport);
}

} // namespace invaders::render
