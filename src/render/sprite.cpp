#include "invaders/render/sprite.hpp"

#include "invaders/base/text.hpp"
#include "invaders/game/random.hpp"

#include <tuple>

namespace invaders::render {
namespace {

using game::units;

/// From this many pixels between columns of aliens, ASCII draws pixels in place of letters.
constexpr int least_pitch_for_pixels = 8;

/// Narrower things are shots and bombs, which need not fill their boxes.
constexpr game::Length least_solid_width = units(25);

/// The same pixels vanish first in each frame, so a sprite dissolves without sparkling.
bool is_shown(int x, int y, Rect whole, Pose pose) {
  const int piece =
      x * Pose::pieces_across / whole.width + y * 2 / whole.height * Pose::pieces_across;
  const int place = 64 * y + x;
  return pose.piece.value_or(piece) == piece &&
         (pose.percent_shown >= 100 ||
          game::Random{static_cast<std::uint64_t>(place)}.below(100) < pose.percent_shown);
}

/// With a spare column on each side for the upper rows to lean into.
Bitmap posed(const Bitmap& upright, Pose pose) {
  Bitmap bitmap{upright.width + 2, upright.height};
  for (int y = 0; y < upright.height; ++y) {
    const int shift = 1 + (2 * y + 1 < upright.height ? sign(pose.lean) : 0);
    for (int x = 0; x < upright.width; ++x) {
      if (is_shown(x, y, {0, 0, upright.width, upright.height}, pose))
        bitmap.row(y) |= (upright.row(y) & Bitmap::Row{1} << x) << shift;
    }
  }
  return bitmap;
}

} // namespace

FittedSprite::FittedSprite(const Sprite& sprite, const Viewport& viewport)
    : sprite_{&sprite}, drawing_{&sprite.drawings.back()}, width_{drawing_->width()},
      height_{drawing_->height()} {
  fit(viewport);
  if (viewport.glyphs() != Glyphs::Ascii) return;
  in_letters_ = viewport.across(game::block_pitch.width) < least_pitch_for_pixels ||
                (sprite.ascii[0][0].size() == 1 && width() <= 3);
  if (in_letters_) fit(Viewport{roomy_grid, Glyphs::Ascii});
}

void FittedSprite::fit(const Viewport& viewport) {
  const Rect room = viewport.room(sprite_->box, sprite_->pitch);
  const CellGeometry cell = viewport.geometry();
  // Pixels that are taller than wide may be doubled across alone.
  const int most_stretch = cell.height < 2 * cell.width ? 2 : 1;
  // Filling the box comes first, so that hits look right; then detail.
  std::tuple best{0, false, 0};
  for (const Drawing& drawing : sprite_->drawings) {
    const int down = std::min(room.width / drawing.width(), room.height / drawing.height());
    if (down == 0) continue;
    const int across = std::min(room.width / drawing.width(), down * most_stretch);
    const int width = drawing.width() * across;
    const std::tuple merit{viewport.fills(width, sprite_->box.width) ? room.width + 1 : width,
                           3 * drawing.height() * down >= 2 * room.height,
                           drawing.width() * drawing.height()};
    if (merit <= best) continue;
    best = merit;
    drawing_ = &drawing;
    width_ = width;
    height_ = drawing.height() * down;
  }
  // Some compact windows lie between two drawings.
  if (sprite_->box.width >= least_solid_width && !viewport.fills(width_, sprite_->box.width))
    width_ = room.width;
}

void FittedSprite::draw(Scene& scene, int x, int y, Pose pose, Ink ink) const {
  if (in_letters_) return draw_letters(scene, scene.geometry().cell_at(x, y), pose, ink);
  const Picture& picture = drawing_->poses[pose.frame % 2];
  const Ink accent{sprite_->accent, ink.urgency};
  if (pose.lean == game::Direction::None && pose.percent_shown >= 100 && !pose.piece) {
    scene.bitmap(picture.body, {x, y, width(), height()}, ink);
    scene.accent(picture.accent, {x, y, width(), height()}, accent);
    return;
  }
  const int scale = width_ / drawing_->width();
  const Rect area{x - scale, y, width_ + 2 * scale, height_};
  scene.bitmap(posed(picture.body, pose), area, ink);
  scene.accent(posed(picture.accent, pose), area, accent);
}

void FittedSprite::draw_letters(Scene& scene, Place corner, Pose pose, Ink ink) const {
  const Letters& letters = sprite_->ascii[sprite_->ascii[1][0].empty() ? 0 : pose.frame % 2];
  const Rect whole{0, 0, width(), (height() + 1) / 2};
  int y = 0;
  for (const std::string_view line : letters) {
    std::string shown{line};
    for (std::size_t x = 0; x < shown.size(); ++x) {
      if (!is_shown(static_cast<int>(x), y, whole, pose)) shown[x] = ' ';
    }
    const auto indent = static_cast<int>(std::min(shown.find_first_not_of(' '), shown.size()));
    scene.text({corner.column + indent + (y == 0 ? sign(pose.lean) : 0), corner.row + y},
               trim(shown), ink);
    ++y;
  }
}

void draw_sprite(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                 Pose pose, Ink ink) {
  const FittedSprite fitted{sprite, viewport};
  fitted.draw(scene, viewport.left_of(centre.x, fitted.width()),
              viewport.top_of(centre.y, fitted.height()), pose, ink);
}

void draw_breakup(Scene& scene, const Viewport& viewport, const Sprite& sprite, game::Point centre,
                  game::Ticks age, game::Ticks lifetime, Ink ink) {
  constexpr std::array<game::Point, std::size_t{2} * Pose::pieces_across> velocities{
      {{units(-1.6), units(-5)},
       {units(0.3), units(-6.5)},
       {units(1.9), units(-4.5)},
       {units(-2.4), units(-2.5)},
       {units(-0.4), units(-3.5)},
       {units(2.6), units(-2)}}};
  constexpr game::Length gravity = units(0.2);
  constexpr game::Ticks flight_time = 60;
  const FittedSprite fitted{sprite, viewport};
  // Twenty steps a second look as smooth, for a third of the bytes.
  age -= age % 3;
  const game::Ticks flown = std::min(age, flight_time);
  Pose pose{.percent_shown = std::min(100, 150 * (lifetime - age) / lifetime), .piece = 0};
  for (const game::Point velocity : velocities) {
    const game::Point at =
        centre + game::Point{velocity.x * flown, (velocity.y + gravity * flown / 2) * flown};
    const bool upper = *pose.piece < Pose::pieces_across;
    const int lowest =
        viewport.area().bottom() - fitted.height() + (upper ? fitted.height() / 2 : 0);
    fitted.draw(scene, viewport.left_of(at.x, fitted.width()),
                std::clamp(viewport.top_of(at.y, fitted.height()), viewport.area().y, lowest), pose,
                ink);
    ++*pose.piece;
  }
}

} // namespace invaders::render
