#pragma once

#include "invaders/render/scene.hpp"
#include "invaders/render/viewport.hpp"

#include <span>
#include <stdexcept>

namespace invaders::render {

/// A sprite at one size, in its two poses.
struct Drawing {
  std::array<Picture, 2> poses;

  [[nodiscard]] constexpr int width() const { return poses[0].body.width; }
  [[nodiscard]] constexpr int height() const { return poses[0].body.height; }
};

/// Reads a sprite's sizes, which are two spaces apart. A second pose is one space after the first.
template <std::size_t Sizes>
consteval std::array<Drawing, Sizes> sheet(std::string_view art) {
  std::array<Drawing, Sizes> drawings{};
  std::size_t count = 0;
  read_pictures(art, [&](const Picture& picture, std::size_t spaces) {
    if (spaces != 1) drawings.at(count++).poses[0] = picture;
    drawings.at(count - 1).poses[1] = picture;
  });
  if (count != Sizes) throw std::invalid_argument{"the sheet has fewer sizes"};
  return drawings;
}

/// A pose in characters, top row first, for ASCII in a small window.
using Letters = std::array<std::string_view, 3>;

/// Scaling down blurs pixel art, so each sprite is drawn in several sizes.
struct Sprite {
  std::span<const Drawing> drawings;
  std::array<Letters, 2> ascii; ///< The second may be left out.
  Colour colour = Colour::White;
  Colour accent = Colour::White;
  game::Size box;                                          ///< What it must fill.
  game::Size pitch{game::world.right, game::world.bottom}; ///< From one neighbour to the next.
};

struct Pose {
  /// A sprite breaks into this many pieces across, and two down.
  static constexpr int pieces_across = 3;

  unsigned frame = 0; ///< Even or odd.
  game::Direction lean = game::Direction::None;
  int percent_shown = 100;    ///< Less dissolves it.
  std::optional<int> piece{}; ///< The only one to show, in reading order.
};

/// The drawing, and the whole multiple of it, that best fills a sprite's box in a viewport.
class FittedSprite {
public:
  FittedSprite(const Sprite& sprite, const Viewport& viewport);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Colour colour() const { return sprite_->colour; }

  /// (`x`, `y`) is the top left pixel.
  void draw(Scene& scene, int x, int y, Pose pose, Ink ink) const;

private:
  void fit(const Viewport& viewport);
  void draw_letters(Scene& scene, Place corner, Pose pose, Ink ink) const;

  const Sprite* sprite_;
  const Drawing* drawing_;
  int width_ = 0;
  int height_ = 0;
  bool in_letters_ = false;
};

void draw_sprite(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                 Pose pose, Ink ink);

/// The sprite in pieces that fly apart, fall to the ground, and dissolve by the end of `lifetime`.
void draw_breakup(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                  game::Ticks age, game::Ticks lifetime, Ink ink);

} // namespace invaders::render
