#pragma once

#include "invaders/game/event.hpp"
#include "invaders/game/state.hpp"
#include "invaders/game/things.hpp"
#include "invaders/render/theme.hpp"

namespace invaders::render {

/// Flashes, explosions, debris and floating scores, which last for several ticks. They have
/// their own random numbers, so looks never change a game.
class Effects {
public:
  static constexpr game::Ticks boss_death_time = 170;

  /// Ages everything by a tick, then starts what the tick's events call for.
  void advance(const game::Events& events, const Theme& theme = theme_at(0));

  void draw(Scene& scene, const Viewport& viewport) const;

  /// Call it before each frame, with the ships as that frame will show them.
  void follow(const game::State& state);

  /// Where the last frame before a ship's current move showed it.
  [[nodiscard]] game::Length set_off_from_x(game::Seat seat) const {
    return ships_[seat].set_off_from_x;
  }

  [[nodiscard]] bool is_boss_dying() const { return dying_boss_.has_value(); }

private:
  struct Particle {
    game::Point at;
    game::Point velocity;
    game::Ticks life = 0;
    Colour colour = Colour::White;
  };

  /// A flash of what was hit, a burst, and then `points` if there are any.
  struct Blast {
    game::Point at;
    const Sprite* victim = nullptr;
    Colour colour = Colour::White;
    int points = 0;
    game::Ticks age = 0;
  };

  struct ShownShip {
    game::Length x = 0;
    game::Direction moving = game::Direction::None;
    game::Length set_off_from_x = 0;
  };

  void start(const game::Event& event, const Theme& theme);
  void launch_firework();
  void advance_dying_boss(Blast& boss);
  void scatter(game::Point from, int count, game::Length speed, Colour colour);
  static void draw_blast(Scene& scene, const Viewport& viewport, const Blast& blast);
  static void draw_dying_boss(Scene& scene, const Viewport& viewport, const Blast& boss);

  std::array<ShownShip, game::seat_count> ships_{};
  game::Random random_{1};
  Pool<Particle, 128> particles_;
  Pool<Blast, 16> blasts_;
  std::optional<Blast> dying_boss_;
  game::Ticks fireworks_left_ = 0;
};

} // namespace invaders::render
