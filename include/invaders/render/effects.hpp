#pragma once

#include "invaders/game/event.hpp"
#include "invaders/render/scene.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {

/// Explosions, particles and floating scores. They have their own random numbers, so looks never
/// change a game.
class Effects {
public:
  /// Ages everything by a tick, then starts what the tick's events call for.
  void advance(const game::Events& events);

  void draw(Scene& scene, const Viewport& viewport) const;

private:
  struct Particle {
    game::Point at;
    game::Point velocity;
    game::Ticks life = 0;
    Colour colour = Colour::White;
  };

  /// A burst, followed by `points` if there are any.
  struct Blast {
    game::Point at;
    game::Ticks age = 0;
    Colour colour = Colour::White;
    int points = 0;
  };

  void start(const game::Event& event);
  void scatter(game::Point from, int count, game::Length speed, Colour colour);

  game::Random random_{1};
  game::Pool<Particle, 128> particles_;
  game::Pool<Blast, 16> blasts_;
};

} // namespace invaders::render
