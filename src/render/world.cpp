#include "invaders/render/world.hpp"

#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/render/art.hpp"

#include <algorithm>

namespace invaders::render {
namespace {

using namespace game;

/// A star among the aliens looks like a speck on one, and keeps ncurses from sliding its row.
void draw_sky(Scene& scene, const Viewport& viewport, const State& state, const Sky& sky) {
  Pool<Rect, most_formations> hidden;
  for (const Formation& formation : state.formations)
    hidden.add(viewport.geometry().cells_of(viewport.rect(formation.bounds())));
  const Rect area = viewport.rect({0, field.top, field.right, units(525)});
  draw_stars(scene, viewport.geometry().cells_of(area), state.tick, sky, hidden);
}

/// In a row of its own, so that the ship's cells need only one colour.
void draw_ground(Scene& scene, const Viewport& viewport, Colour colour) {
  const Rect area = viewport.area();
  const int thickness = std::clamp(viewport.down(units(4)), 1, viewport.geometry().height);
  scene.fill({area.x, area.bottom(), area.width, thickness}, {colour});
}

void draw_bunker(Scene& scene, const Viewport& viewport, const Bunker& bunker, Colour colour) {
  Bitmap chips{Bunker::columns, Bunker::rows};
  std::ranges::copy(bunker.chips(), chips.rows.begin());
  Rect area = viewport.rect(bunker.box());
  area.width = viewport.across(Bunker::size.width);
  scene.bitmap(chips, area, {colour});
}

void draw_projectiles(Scene& scene, const Viewport& viewport, const State& state) {
  const FittedSprite shot{art::shot, viewport};
  for (Seat seat = 0; seat < state.players.size(); ++seat) {
    // A shot has its ship's colour, so that most frames need no change of colour.
    const Colour colour = art::ship(state.setup.ship, seat).colour;
    for (const Projectile& each : state.players[seat].shots) {
      shot.draw(scene, viewport.left_of(each.at.x, shot.width()),
                viewport.top_of(each.box().top, 0), {},
                {each.pierces ? art::power_up(Boost::Pierce).colour : colour, Urgency::Vital});
    }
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

void draw_world(Scene& scene, Perspective view, const Effects& effects) {
  const State& state = view.state;
  const Viewport viewport = viewport_for(state.setup.mode, scene.size(), scene.look().glyphs);
  const Style style = info_of(state.setup.mode).style;
  if (style.colour_bands) scene.hide_accents();
  const Theme& theme = theme_for(state);
  draw_sky(scene, viewport, state, remix::is_campaign(state) ? theme.sky : Sky{style.stars});
  draw_ground(scene, viewport, theme.ground);
  draw_introduction(scene, viewport, state);
  effects.draw(scene, viewport);
  for (const Bunker& bunker : state.bunkers)
    draw_bunker(scene, viewport, bunker, theme.bunkers);
  draw_formations(scene, viewport, state.formations, theme);
  if (state.ufo)
    draw_sprite(scene, viewport, art::ufo, state.ufo->box().centre(), pose_at(state.tick, 8),
                {art::ufo.colour});
  draw_remix(scene, viewport, state);
  draw_projectiles(scene, viewport, state);
  if (const Seat other = partner_of(view.seat); state.setup.together)
    draw_player(scene, viewport, {state, other}, effects.set_off_from_x(other));
  draw_player(scene, viewport, view, effects.set_off_from_x(view.seat));
  if (style.colour_bands) draw_colour_bands(scene, viewport);
  if (!effects.is_boss_dying()) draw_banner(scene, viewport, state);
}

} // namespace invaders::render
