#include "invaders/render/sprite.hpp"

#include <tuple>

namespace invaders::render {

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

void FittedSprite::draw(Scene& scene, int x, int y, unsigned pose, Ink ink) const {
  const bool smallest = drawing_ == sprite_->drawings.data() && scale_ == 1;
  if (scene.look().glyphs == Glyphs::HalfBlocks || !smallest) {
    scene.bitmap(drawing_->poses[pose % 2], {x, y, width(), height()}, ink);
    return;
  }
  int row = y / 2;
  for (const std::string_view line : sprite_->ascii[pose % 2]) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    scene.text({x + static_cast<int>(indent), row++}, line.substr(indent), ink);
  }
}

void draw_sprite(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                 unsigned pose, Ink ink) {
  const FittedSprite fitted{sprite, viewport};
  fitted.draw(scene, viewport.left_of(centre.x, fitted.width()),
              viewport.top_of(centre.y, fitted.height()), pose, ink);
}

} // namespace invaders::render
