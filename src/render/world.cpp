#include "invaders/render/world.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/render/art.hpp"

namespace invaders::render {
namespace {

using namespace game;

constexpr Ticks hit_flash_time = 3;

Pose pose_at(Ticks time, Ticks pose_time) {
  return {static_cast<unsigned>(time / pose_time)};
}

/// A star among the aliens looks like a speck on one, and keeps ncurses from sliding its row.
void draw_sky(Scene& scene, const Viewport& viewport, const State& state, Starfield stars) {
  Pool<Rect, most_formations> hidden;
  for (const Formation& formation : state.formations)
    hidden.add(viewport.geometry().cells_of(viewport.rect(formation.bounds())));
  const Rect sky = viewport.rect({0, field.top, field.right, units(525)});
  draw_stars(scene, viewport.geometry().cells_of(sky), state.tick, stars, hidden);
}

/// In a row of its own, so that the ship's cells need only one colour.
void draw_ground(Scene& scene, const Viewport& viewport) {
  const Rect area = viewport.area();
  const int thickness = std::clamp(viewport.down(units(4)), 1, viewport.geometry().height);
  scene.fill({area.x, area.bottom(), area.width, thickness}, {Colour::Blue});
}

void draw_bunker(Scene& scene, const Viewport& viewport, const Bunker& bunker) {
  Bitmap chips{Bunker::columns, Bunker::rows};
  std::copy(bunker.chips().begin(), bunker.chips().end(), chips.rows.begin());
  Rect area = viewport.rect(bunker.box());
  area.width = viewport.across(Bunker::size.width);
  scene.bitmap(chips, area, {Colour::Green});
}

void draw_mothership(Scene& scene, const Viewport& viewport, const Mothership& mothership,
                     Ticks time) {
  const Colour colour = mothership.is_angry() ? Colour::Red : art::mothership.colour;
  draw_sprite(scene, viewport, art::mothership, mothership.at, pose_at(time, 20),
              {mothership.since_hit < hit_flash_time ? Colour::White : colour});

  // Thick where there is health and thin where there was, so that it reads without colour.
  const Rect cells = viewport.cells();
  const Rect bar{cells.x + cells.width / 4, cells.y, cells.width / 2, 1};
  Rect full = viewport.geometry().pixels_of(bar);
  full.width =
      (full.width * mothership.health + mothership.full_health - 1) / mothership.full_health;
  scene.text({bar.x, bar.y}, repeated("─", bar.width), {Colour::Grey});
  scene.fill(full, {colour});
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
    const Place above =
        viewport.place_of({power_up.at.x, power_up.box().top + one_unit}, width_of(name));
    scene.text({above.column, above.row - 1}, name, {sprite.colour});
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
    // The pose changes with the place, so that the wiggle costs no frames of its own.
    const int top = viewport.top_of(each.box().bottom, 0) - bomb.height();
    const Pose pose{static_cast<unsigned>(top / std::max(1, bomb.height() / 2))};
    bomb.draw(scene, viewport.left_of(each.at.x, bomb.width()), top, pose,
              {bomb.colour(), Urgency::Vital});
  }
}

void draw_colour_bands(Scene& scene, const Viewport& viewport) {
  const int upper_edge = viewport.top_of(field.top + Ufo::size.height, 0);
  const int lower_edge = viewport.top_of(units(450), 0);
  scene.tint(0, upper_edge, Colour::Red);
  scene.tint(upper_edge, lower_edge, Colour::White);
  scene.tint(lower_edge, scene.size().rows * scene.geometry().height, Colour::Green);
}

} // namespace

Viewport viewport_for(Mode mode, GridSize size, Glyphs glyphs) {
  return {size, glyphs, info_of(mode).style.column_pitch};
}

void draw_world(Scene& scene, const State& state, const Effects& effects) {
  const Viewport viewport = viewport_for(state.setup.mode, scene.size(), scene.look().glyphs);
  const Style style = info_of(state.setup.mode).style;
  if (style.colour_bands) scene.hide_accents();
  draw_sky(scene, viewport, state, style.stars);
  draw_ground(scene, viewport);
  effects.draw(scene, viewport);
  for (const Bunker& bunker : state.bunkers)
    draw_bunker(scene, viewport, bunker);
  draw_formations(scene, viewport, state.formations);
  draw_flyers(scene, viewport, state);
  draw_projectiles(scene, viewport, state);
  draw_player(scene, viewport, state, effects.set_off_from_x());
  if (style.colour_bands) draw_colour_bands(scene, viewport);
  if (!effects.is_boss_dying()) draw_banner(scene, viewport, state);
}

} // namespace invaders::render
