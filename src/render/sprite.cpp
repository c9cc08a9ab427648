#include "invaders/render/sprite.hpp"

#include "invaders/game/random.hpp"

#include <tuple>

namespace invaders::render {
namespace {

/// The same places go first each time, so a thing dissolves without sparkling.
bool is_shown(int x, int y, Pose pose) {
  const int place = 64 * y + x;
  return pose.percent_shown >= 100 ||
         game::Random{static_cast<std::uint64_t>(place)}.below(100) < pose.percent_shown;
}

/// With a spare column on each side for the upper rows to lean into.
Bitmap bent(const Bitmap& upright, Pose pose) {
  Bitmap bitmap{upright.width + 2, upright.height};
  for (int y = 0; y < upright.height; ++y) {
    const int shift = 1 + (2 * y + 1 < upright.height ? sign(pose.lean) : 0);
    for (int x = 0; x < upright.width; ++x) {
      if (is_shown(x, y, pose)) bitmap.row(y) |= (upright.row(y) & 1U << x) << shift;
    }
  }
  return bitmap;
}

} // namespace

FittedSprite::FittedSprite(const Sprite& sprite, const Viewport& viewport)
    : sprite_{&sprite}, drawing_{sprite.drawings.data()} {
  const Rect room = viewport.room(sprite.box, sprite.pitch);
  // Filling the box comes first, so that hits look right; then detail; then size.
  std::tuple best{false, 0, 0};
  for (const Drawing& drawing : sprite.drawings) {
    const Bitmap& shape = drawing.poses[0];
    const int scale = std::min(room.width / shape.width, room.height / shape.height);
    if (scale == 0) continue;
    const bool fills = viewport.fills(shape.width * scale, sprite.box.width);
    const std::tuple merit{fills, fills ? -scale : shape.width * scale, shape.width * shape.height};
    if (merit <= best) continue;
    best = merit;
    drawing_ = &drawing;
    scale_ = scale;
  }
}

void FittedSprite::draw(Scene& scene, int x, int y, Pose pose, Ink ink) const {
  const bool smallest = drawing_ == sprite_->drawings.data() && scale_ == 1;
  const Bitmap& bitmap = drawing_->poses[pose.frame % 2];
  const bool fits_one_letter = sprite_->ascii[0][0].size() == 1 && width() <= 3;
  if (scene.look().glyphs == Glyphs::Ascii && (smallest || fits_one_letter)) {
    draw_letters(scene, {x, y / 2}, pose, ink);
  } else if (pose.lean == game::Direction::None && pose.percent_shown >= 100) {
    scene.bitmap(bitmap, {x, y, width(), height()}, ink);
  } else {
    scene.bitmap(bent(bitmap, pose), {x - scale_, y, width() + 2 * scale_, height()}, ink);
  }
}

void FittedSprite::draw_letters(Scene& scene, Place corner, Pose pose, Ink ink) const {
  const Letters& letters = sprite_->ascii[sprite_->ascii[1][0].empty() ? 0 : pose.frame % 2];
  int y = 0;
  for (const std::string_view line : letters) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    std::string shown{line.substr(indent)};
    for (std::size_t x = 0; x < shown.size(); ++x) {
      if (!is_shown(static_cast<int>(x), y, pose)) shown[x] = ' ';
    }
    scene.text(
        {corner.column + static_cast<int>(indent) + (y == 0 ? sign(pose.lean) : 0), corner.row + y},
        shown, ink);
    ++y;
  }
}

void draw_sprite(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                 Pose pose, Ink ink) {
  const FittedSprite fitted{sprite, viewport};
  fitted.draw(scene, viewport.left_of(centre.x, fitted.width()),
              viewport.top_of(centre.y, fitted.height()), pose, ink);
}

} // namespace invaders::render
