#include "invaders/render/effects.hpp"

#include "invaders/render/art.hpp"

namespace invaders::render {
namespace {

using game::units;

constexpr game::Ticks burst_pose_time = 6;
constexpr game::Ticks burst_time = 2 * burst_pose_time;
constexpr game::Ticks points_time = 80;

/// A particle ends as a dot, so it seems to fade.
constexpr game::Ticks ember_time = 10;

constexpr game::Length gravity = units(0.08);

} // namespace

void Effects::advance(const game::Events& events) {
  particles_.remove_if([](Particle& particle) {
    particle.at = particle.at + particle.velocity;
    particle.velocity.x -= particle.velocity.x / 16;
    particle.velocity.y += gravity - particle.velocity.y / 16;
    return game::count_down(particle.life) ||
           !game::field.contains(game::Box::around(particle.at, {2, 2}));
  });
  blasts_.remove_if(
      [](Blast& blast) { return ++blast.age >= (blast.points > 0 ? points_time : burst_time); });
  for (const game::Event& event : events)
    start(event);
}

void Effects::follow(const game::Ship& ship) {
  if (ship.moving != shown_moving_) set_off_from_x_ = shown_x_;
  shown_moving_ = ship.moving;
  shown_x_ = ship.x;
}

void Effects::start(const game::Event& event) {
  using enum game::EventKind;
  switch (event.kind) {
  case AlienKilled:
    // A burst would hide a drone's neighbours.
    if (event.species != game::Species::Drone) blasts_.add({.at = event.at});
    return scatter(event.at, 6, units(5), art::alien(event.species).colour);
  case Deflected:
  case MothershipHit: return scatter(event.at, 4, units(4), Colour::White);
  case PowerUpCaught:
    return scatter(event.at, 10, units(7),
                   art::power_up(static_cast<game::Boost>(event.value)).colour);
  case MothershipKilled:
    for (const game::Length aside : {units(-70), units(0), units(70)}) {
      const game::Point at = event.at + game::Point{aside, 0};
      blasts_.add({.at = at, .colour = Colour::Yellow, .points = aside == 0 ? event.value : 0});
      scatter(at, 24, units(12), aside == 0 ? Colour::Yellow : art::mothership.colour);
    }
    return;
  case UfoKilled:
    blasts_.add({.at = event.at, .colour = art::ufo.colour, .points = event.value});
    return scatter(event.at, 12, units(8), art::ufo.colour);
  case ShipHit:
    scatter(event.at, 14, units(11), Colour::Cyan);
    return scatter(event.at, 12, units(8), art::wreck.colour);
  case BunkerHit: return scatter(event.at, 2, units(3), Colour::Green);
  default: return;
  }
}

void Effects::scatter(game::Point from, int count, game::Length speed, Colour colour) {
  for (; count > 0; --count) {
    const game::Point velocity{random_.between(-speed, speed), random_.between(-speed, speed / 2)};
    const game::Ticks life = random_.between(2, 4) * speed / game::one_unit + 4;
    particles_.add({from, velocity, life, colour});
  }
}

void Effects::draw(Scene& scene, const Viewport& viewport) const {
  const int side = std::max(1, viewport.across(units(4)));
  const bool ascii = scene.look().glyphs == Glyphs::Ascii;
  for (const Particle& particle : particles_) {
    const Rect area{viewport.left_of(particle.at.x, side), viewport.top_of(particle.at.y, side),
                    side, side};
    const Ink ink{particle.colour, Urgency::Decoration};
    if (particle.life < ember_time || ascii) {
      scene.text({area.x, area.y / 2}, particle.life < ember_time ? "·" : "*", ink);
    } else {
      scene.fill(area, ink);
    }
  }
  for (const Blast& blast : blasts_) {
    if (blast.age < burst_time) {
      draw_sprite(scene, viewport, art::burst, blast.at, {blast.age < burst_pose_time ? 0U : 1U},
                  {blast.colour});
      continue;
    }
    const std::string points = std::to_string(blast.points);
    scene.text({viewport.left_of(blast.at.x, static_cast<int>(points.size())),
                viewport.top_of(blast.at.y, 1) / 2},
               points, {Colour::White});
  }
}

} // namespace invaders::render
