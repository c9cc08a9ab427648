#include "invaders/render/world.hpp"

#include "invaders/game/mode_info.hpp"
#include "invaders/game/rules.hpp"
#include "invaders/game/ship.hpp"
#include "invaders/render/art.hpp"

#include <cstdlib>

namespace invaders::render {
namespace {

using namespace game;

constexpr Ticks flicker_time = 6;
constexpr Ticks wreck_flash_time = 6;

/// Four ticks' travel, as between two frames at 15 a second.
constexpr Length longest_lead = units(20);

/// A boost blinks for this long before it fails.
constexpr Ticks boost_warning = 90;

/// The top left pixel of a sprite that stands on the ground at the ship's place.
Point stand(const FittedSprite& sprite, const Viewport& viewport, const Ship& ship,
            Length set_off_from_x) {
  int x = viewport.left_of(ship.x, sprite.width());
  // A first step must show, although it may be less than a pixel, or less than the ship has gone
  // the other way since the last frame.
  const int start = viewport.left_of(set_off_from_x, sprite.width());
  const int way = sign(ship.moving);
  if (way != 0 && (x - start) * way < 1 && std::abs(ship.x - set_off_from_x) <= longest_lead)
    x = start + way;
  const Rect area = viewport.area();
  return {std::clamp(x, area.x, area.right() - sprite.width()), area.bottom() - sprite.height()};
}

/// The ship flashes and breaks up. Then its pieces fade, or else leave a wreck that burns.
void draw_lost_ship(Scene& scene, const Viewport& viewport, Perspective view, bool fades) {
  const State& state = view.state;
  const Sprite& sprite = art::ship(state.setup.ship, view.seat);
  const Ticks pause = rules_of(state).ship_lost_pause;
  const Ticks age = pause - (state.setup.together ? view.player.burning : state.phase_left);
  if (age < wreck_flash_time) {
    const FittedSprite ship{sprite, viewport};
    const Point corner = stand(ship, viewport, view.player.ship, 0);
    return ship.draw(scene, corner.x, corner.y, {}, {Colour::White, Urgency::Vital});
  }
  if (!fades) {
    const FittedSprite wreck{art::wreck, viewport};
    const Point corner = stand(wreck, viewport, view.player.ship, 0);
    const auto pose = static_cast<unsigned>(state.tick / flicker_time % 2);
    wreck.draw(scene, corner.x, corner.y, {pose},
               {pose == 0 ? wreck.colour() : Colour::Red, Urgency::Vital});
  }
  const std::array fading{sprite.colour, sprite.colour, Colour::Grey, Colour::Dim, Colour::Dim};
  draw_breakup(scene, viewport, sprite, view.player.ship.box().centre(), age - wreck_flash_time,
               pause - wreck_flash_time,
               {fading[static_cast<std::size_t>(4 * age / pause)], Urgency::Vital});
}

} // namespace

void draw_player(Scene& scene, const Viewport& viewport, Perspective view, Length set_off_from_x) {
  const State& state = view.state;
  const Style style = info_of(state.setup.mode).style;
  const bool lost = state.setup.together
                        ? view.player.burning > 0
                        : state.phase == Phase::ShipLost || state.phase == Phase::Over;
  if (lost) return draw_lost_ship(scene, viewport, view, style.ship_fades);
  if (state.phase == Phase::Launching || view.player.lives == 0) return;

  const FittedSprite ship{art::ship(state.setup.ship, view.seat), viewport};
  const Point corner = stand(ship, viewport, view.player.ship, set_off_from_x);
  if (view.player.away)
    return ship.draw(scene, corner.x, corner.y, {.percent_shown = 60}, {Colour::Dim});
  const auto shows = [&](Boost boost) {
    const Ticks left = view.player.ship.time_left(boost);
    return left > boost_warning || left / flicker_time % 2 == 1;
  };
  const int above = corner.y - viewport.down(units(25));
  // A pair's new ship comes in under fire, so its grace must show.
  const bool in_grace = state.setup.together && view.player.ship.grace > grace_period / 2 &&
                        state.tick > grace_period;
  if (shows(Boost::Shield) || in_grace) {
    const FittedSprite dome{art::dome, viewport};
    dome.draw(scene, corner.x + (ship.width() - dome.width()) / 2, above, {},
              {dome.colour(), Urgency::Vital});
  } else if (shows(Boost::Bounce)) {
    const int thickness = std::max(1, viewport.down(units(8)));
    scene.fill({corner.x - 1, above, ship.width() + 2, thickness},
               {art::power_up(Boost::Bounce).colour, Urgency::Vital});
  }
  // Without colour the twin is half dissolved, so as not to be taken for the ship that can be hit.
  if (shows(Boost::Twin)) {
    ship.draw(scene, viewport.left_of(view.player.ship.twin_x(), ship.width()), corner.y,
              {.percent_shown = scene.look().colour ? 100 : 60},
              {art::power_up(Boost::Twin).colour, Urgency::Vital});
  }
  ship.draw(scene, corner.x, corner.y,
            {.lean = style.ship_leans ? view.player.ship.moving : Direction::None},
            {ship.colour(), Urgency::Vital});
}

} // namespace invaders::render
