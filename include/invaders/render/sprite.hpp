#pragma once

#include "invaders/render/scene.hpp"
#include "invaders/render/viewport.hpp"

#include <span>

namespace invaders::render {

/// A sprite at one size, in its two poses.
struct Drawing {
  std::array<Bitmap, 2> poses;

  consteval Drawing(const char* art) : poses{read_bitmap(art, 0), read_bitmap(art, 1)} {}
};

/// A pose in characters, top row first. It stands in for the smallest drawing under `--ascii`.
using Letters = std::array<std::string_view, 3>;

/// Scaled-down pixels turn to mush, so each sprite is drawn in several sizes, smallest first.
struct Sprite {
  std::span<const Drawing> drawings;
  std::array<Letters, 2> ascii; ///< The second may be left out.
  Colour colour = Colour::White;
  game::Size box;                                          ///< What it must fill.
  game::Size pitch{game::world.right, game::world.bottom}; ///< From one neighbour to the next.
};

struct Pose {
  unsigned frame = 0; ///< Even or odd.
  game::Direction lean = game::Direction::None;
  int percent_shown = 100; ///< Less dissolves it.
};

/// The drawing, and the whole multiple of it, that best fills a sprite's box in a viewport.
class FittedSprite {
public:
  FittedSprite(const Sprite& sprite, const Viewport& viewport);

  [[nodiscard]] int width() const { return drawing_->poses[0].width * scale_; }
  [[nodiscard]] int height() const { return drawing_->poses[0].height * scale_; }
  [[nodiscard]] Colour colour() const { return sprite_->colour; }

  /// With its top left corner at pixel (`x`, `y`).
  void draw(Scene& scene, int x, int y, Pose pose, Ink ink) const;

private:
  void draw_letters(Scene& scene, Place corner, Pose pose, Ink ink) const;
  const Sprite* sprite_;
  const Drawing* drawing_;
  int scale_ = 1;
};

/// Draws a sprite with its middle at a place in the world.
void draw_sprite(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                 Pose pose, Ink ink);

} // namespace invaders::render
