#include "invaders/render/effects.hpp"

#include "invaders/render/art.hpp"
#include "invaders/render/lettering.hpp"

namespace invaders::render {
namespace {

using game::units;

constexpr game::Ticks flash_time = 4;
constexpr game::Ticks burst_pose_time = 6;
constexpr game::Ticks burst_end = flash_time + 2 * burst_pose_time;
constexpr game::Ticks points_time = 80;

/// A boss shakes under one burst after another, and then breaks up.
constexpr game::Ticks boss_shaking_time = 110;
constexpr game::Ticks boss_burst_interval = 11;

constexpr game::Ticks fireworks_time = 540;
constexpr game::Ticks firework_interval = 20;

/// A particle ends as a dot, so it seems to fade.
constexpr game::Ticks ember_time = 10;

constexpr game::Length spark_gravity = units(0.08);

} // namespace

void Effects::advance(const game::Events& events, const Theme& theme) {
  particles_.remove_if([](Particle& particle) {
    particle.at = particle.at + particle.velocity;
    particle.velocity.x -= particle.velocity.x / 16;
    particle.velocity.y += spark_gravity - particle.velocity.y / 16;
    return game::count_down(particle.life) ||
           !game::field.contains(game::Box::around(particle.at, {2, 2}));
  });
  blasts_.remove_if(
      [](Blast& blast) { return ++blast.age >= (blast.points > 0 ? points_time : burst_end); });
  if (dying_boss_) {
    advance_dying_boss(*dying_boss_);
  } else if (!game::count_down(fireworks_left_) && fireworks_left_ % firework_interval == 0) {
    launch_firework();
  }
  for (const game::Event& event : events)
    start(event, theme);
}

void Effects::launch_firework() {
  constexpr std::array colours{Colour::Red, Colour::Yellow, Colour::Green, Colour::Magenta,
                               Colour::Blue};
  const game::Point at{random_.between(units(60), units(740)),
                       random_.between(units(80), units(420))};
  const Colour colour = colours[random_.below(colours.size())];
  blasts_.add({.at = at, .colour = colour, .age = flash_time});
  scatter(at, 14, units(9), colour);
}

void Effects::advance_dying_boss(Blast& boss) {
  const game::Size box = boss.victim->box;
  ++boss.age;
  if (boss.age < boss_shaking_time && boss.age % boss_burst_interval == 1) {
    const game::Point at = boss.at + game::Point{random_.between(-box.width, box.width) * 2 / 5,
                                                 random_.between(-box.height, box.height) / 3};
    blasts_.add({.at = at, .colour = Colour::Yellow, .age = flash_time});
    scatter(at, 3, units(6), Colour::Yellow);
  }
  if (boss.age == boss_shaking_time) {
    blasts_.add({.at = boss.at, .points = boss.points, .age = flash_time});
    scatter(boss.at, 20, units(12), Colour::Yellow);
    scatter(boss.at, 20, units(12), boss.colour);
  }
  if (boss.age == boss_death_time) dying_boss_.reset();
}

void Effects::follow(const game::State& state) {
  for (game::Seat seat = 0; seat < state.players.size(); ++seat) {
    const game::Ship& ship = state.players[seat].ship;
    ShownShip& shown = ships_[seat];
    shown = {ship.x, ship.moving, ship.moving == shown.moving ? shown.set_off_from_x : shown.x};
  }
}

void Effects::start(const game::Event& event, const Theme& theme) {
  using enum game::EventKind;
  switch (event.kind) {
  case AlienKilled: {
    const Sprite& alien = art::alien(event.species);
    const Colour colour = theme.colour_of(event.species);
    blasts_.add({event.at, &alien, colour});
    return scatter(event.at, event.species == game::Species::Drone ? 3 : 4, units(5), colour);
  }
  case Deflected:
  case BossHit: return scatter(event.at, 4, units(4), Colour::White);
  case PowerUpCaught:
    return scatter(event.at, 10, units(7),
                   art::power_up(static_cast<game::Boost>(event.value)).colour);
  case BossKilled: dying_boss_ = {event.at, theme.boss, theme.boss->colour, event.value}; return;
  case Victory: fireworks_left_ = fireworks_time; return;
  case UfoKilled:
    blasts_.add({event.at, &art::ufo, art::ufo.colour, event.value});
    return scatter(event.at, 12, units(8), art::ufo.colour);
  case ShipHit: return scatter(event.at, 8, units(10), art::wreck.colour);
  case BunkerHit: return scatter(event.at, 2, units(3), theme.bunkers);
  default: return;
  }
}

void Effects::scatter(game::Point from, int count, game::Length speed, Colour colour) {
  for (; count > 0; --count) {
    const game::Point velocity{random_.between(-speed, speed), random_.between(-speed, speed / 2)};
    const game::Ticks life = random_.between(2, 4) * speed / game::one_unit + 2;
    particles_.add({from, velocity, life, colour});
  }
}

void Effects::draw(Scene& scene, const Viewport& viewport) const {
  if (dying_boss_) draw_dying_boss(scene, viewport, *dying_boss_);
  const int side = std::max(1, viewport.across(units(4)));
  // A lone octant costs many bytes, and is hard to see.
  const int step = scene.look().glyphs == Glyphs::Octant ? 2 : 1;
  const int height = std::max(side, step);
  const bool ascii = scene.look().glyphs == Glyphs::Ascii;
  for (const Particle& particle : particles_) {
    const Ink ink{particle.colour, Urgency::Decoration};
    if (particle.life < ember_time || ascii) {
      scene.text(viewport.place_of(particle.at, 1), particle.life < ember_time ? "·" : "*", ink);
    } else {
      scene.fill({viewport.left_of(particle.at.x, side),
                  viewport.top_of(particle.at.y, height) / step * step, side, height},
                 ink);
    }
  }
  for (const Blast& blast : blasts_)
    draw_blast(scene, viewport, blast);
}

void Effects::draw_blast(Scene& scene, const Viewport& viewport, const Blast& blast) {
  // A burst would hide a drone's neighbours.
  const bool small =
      blast.victim != nullptr && blast.victim->box.height < art::burst.box.height / 3 * 2;
  if (blast.age < flash_time) {
    draw_sprite(scene, viewport, *blast.victim, blast.at, {}, {Colour::White});
  } else if (blast.age < burst_end && !small) {
    draw_sprite(scene, viewport, art::burst, blast.at,
                {blast.age < flash_time + burst_pose_time ? 0U : 1U}, {blast.colour});
  } else if (blast.points > 0) {
    draw_label(scene, viewport.place_of(blast.at, 1), std::to_string(blast.points),
               {Colour::White});
  }
}

void Effects::draw_dying_boss(Scene& scene, const Viewport& viewport, const Blast& boss) {
  if (boss.age >= boss_shaking_time) {
    return draw_breakup(scene, viewport, *boss.victim, boss.at, boss.age - boss_shaking_time,
                        boss_death_time - boss_shaking_time, {Colour::Orange});
  }
  const game::Length shake = boss.age / boss_burst_interval % 2 == 0 ? units(-5) : units(5);
  const Colour burning = 2 * boss.age < boss_shaking_time ? Colour::Red : Colour::Orange;
  draw_sprite(scene, viewport, *boss.victim, boss.at + game::Point{shake, 0}, {},
              {boss.age < 2 * flash_time ? Colour::White : burning});
}

} // namespace invaders::render
