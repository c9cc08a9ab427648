#include "invaders/render/world.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "invaders/render/art.hpp"

namespace invaders::render {
namespace {

using namespace game;

constexpr Ticks hit_flash_time = 3;
constexpr Ticks blink_time = 10;

/// With more warnings than this, as for rain, lines would fill the sky.
constexpr std::size_t most_sight_lines = 3;

/// The bar is thin where health has been lost, so that it reads without colour.
void draw_health(Scene& scene, const Viewport& viewport, const Boss& boss, Colour colour) {
  const Rect cells = viewport.cells();
  const Rect bar{cells.x + cells.width / 4, cells.y, cells.width / 2, 1};
  Rect full = viewport.geometry().pixels_of(bar);
  full.width = (full.width * boss.health + boss.full_health - 1) / boss.full_health;
  scene.text({bar.x, bar.y}, repeated("─", bar.width), {Colour::Grey});
  scene.fill(full, {colour});
}

void draw_boss(Scene& scene, const Viewport& viewport, const State& state, const Boss& boss) {
  const Sprite& sprite = *theme_for(state).boss;
  const int phase = remix::phase_of(state, boss);
  const int phases_left = static_cast<int>(remix::world_of(state).boss->phases.size()) - phase;
  Colour colour = phase == 0 ? sprite.colour : Colour::Orange;
  if (phases_left == 1) colour = Colour::Red;
  draw_health(scene, viewport, boss, colour);
  if (state.phase == Phase::Playing && boss.warning_left > 0) {
    for (const Length x : {boss.box().left - units(20), boss.box().right + units(20)})
      scene.text(viewport.place_of({x, boss.at.y}, 1), "!", {Colour::Yellow, Urgency::Vital});
  }
  // A lunge must be seen in time, however slow the link.
  const Urgency urgency = boss.attack_left > 0 ? Urgency::Vital : Urgency::Scenery;
  draw_sprite(scene, viewport, sprite, boss.at,
              pose_at(state.tick, boss.warning_left > 0 ? blink_time : 20),
              {boss.since_hit < hit_flash_time ? Colour::White : colour, urgency});
  if (const std::optional<Box> beam = remix::beam_of(boss)) {
    const Length rim = (beam->right - beam->left) / 3;
    scene.fill(viewport.rect(*beam), {Colour::Blue, Urgency::Vital});
    scene.fill(viewport.rect({beam->left + rim, beam->top, beam->right - rim, beam->bottom}),
               {Colour::White, Urgency::Vital});
  }
}

void draw_sight_line(Scene& scene, const Viewport& viewport, Point from, Point to) {
  const int first_row = viewport.place_of(from, 1).row + 1;
  const int last_row = viewport.place_of(to, 1).row;
  for (int row = last_row; row >= first_row; --row) {
    const Length x = from.x + (to.x - from.x) / (last_row - first_row + 1) * (row - first_row + 1);
    scene.text({viewport.place_of({x, 0}, 1).column, row}, ":", {Colour::Yellow, Urgency::Vital});
  }
}

/// Crosses on the ground that will be struck, and dotted lines along which it will come.
void draw_warnings(Scene& scene, const Viewport& viewport, const State& state) {
  const remix::Warnings warnings = remix::warnings_of(state);
  const Rect cells = viewport.cells();
  for (const remix::Warning& warning : warnings) {
    const auto column_at = [&](Length x) { return viewport.place_of({x, 0}, 1).column; };
    const int first = std::max(cells.x, column_at(warning.x - warning.half_width));
    const int end = std::min(cells.right(), column_at(warning.x + warning.half_width));
    scene.text({first, cells.bottom() - 1}, repeated("X", end - first),
               {Colour::Yellow, Urgency::Vital});
    if (warnings.size() > most_sight_lines) continue;
    const auto draw_line = [&](Length shift) {
      draw_sight_line(scene, viewport, warning.from + Point{shift, 0},
                      {warning.x + shift, state.players[0].ship.box().top - one_unit});
    };
    if (warning.half_width > units(20)) {
      draw_line(-warning.half_width);
      draw_line(warning.half_width);
    } else {
      draw_line(0);
    }
  }
}

} // namespace

void draw_remix(Scene& scene, const Viewport& viewport, const State& state) {
  const auto& objects = own<RemixObjects>(state);
  const Theme& theme = theme_for(state);
  draw_warnings(scene, viewport, state);
  if (objects.boss) draw_boss(scene, viewport, state, *objects.boss);
  for (const Arrival& arrival : objects.arrivals)
    draw_sprite(scene, viewport, art::alien(arrival.alien.species), arrival.at, {},
                {theme.colour_of(arrival.alien.species)});
  for (const PowerUp& power_up : objects.power_ups) {
    const Sprite& sprite = art::power_up(power_up.boost);
    const std::string_view name = art::name_of(power_up.boost);
    draw_sprite(scene, viewport, sprite, power_up.at, {}, {sprite.colour});
    const Place above =
        viewport.place_of({power_up.at.x, power_up.box().top + one_unit}, width_of(name));
    scene.text({above.column, above.row - 1}, name, {sprite.colour});
  }
  for (const Diver& diver : objects.divers)
    draw_sprite(scene, viewport, art::alien(diver.species), diver.at, pose_at(state.tick, 10),
                {Colour::Yellow, Urgency::Vital});
}

} // namespace invaders::render
