#pragma once

#include "invaders/render/scene.hpp"
#include "invaders/render/viewport.hpp"

#include <span>

namespace invaders::render {

/// A sprite at one size, in its two poses.
struct Drawing {
  std::array<Bitmap, 2> poses;
};

/// Reads a sprite's sizes, which stand side by side from the largest down, each in one pose or two.
template <std::size_t Sizes>
consteval std::array<Drawing, Sizes> sheet(std::string_view art) {
  const int poses = read_bitmap(art, Sizes).height > 0 ? 2 : 1;
  std::array<Drawing, Sizes> smallest_first{};
  int index = poses * static_cast<int>(Sizes);
  for (Drawing& drawing : smallest_first) {
    index -= poses;
    drawing.poses = {read_bitmap(art, index), read_bitmap(art, index + poses - 1)};
  }
  return smallest_first;
}

/// A pose in characters, top row first. It stands in for the smallest drawing under `--ascii`.
using Letters = std::array<std::string_view, 3>;

/// Scaling down blurs pixel art, so each sprite is drawn in several sizes, smallest first.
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

  /// (`x`, `y`) is the top left pixel.
  void draw(Scene& scene, int x, int y, Pose pose, Ink ink) const;

private:
  void draw_letters(Scene& scene, Place corner, Pose pose, Ink ink) const;
  const Sprite* sprite_;
  const Drawing* drawing_;
  int scale_ = 1;
};

void draw_sprite(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                 Pose pose, Ink ink);

} // namespace invaders::render
