#include "invaders/render/scene.hpp"

#include "invaders/base/utf8.hpp"

#include <bit>

namespace invaders::render {
namespace {

constexpr std::uint64_t mix(std::uint64_t fingerprint, std::uint64_t value) {
  return std::rotl(fingerprint * 0x9E3779B97F4A7C15U, 29) ^ value;
}

} // namespace

void Scene::begin(GridSize size, Look look) {
  size_ = size;
  look_ = look;
  shows_accents_ = look.colour && look.glyphs != Glyphs::Ascii;
  items_.clear();
  bitmaps_.clear();
  text_.clear();
  buttons_.clear();
}

void Scene::bitmap(const Bitmap& picture, Rect area, Ink ink, std::optional<Glyphs> glyphs) {
  add_bitmap(SceneItem::Kind::Pixels, picture, area, ink, glyphs.value_or(look_.glyphs));
}

void Scene::accent(const Bitmap& picture, Rect area, Ink ink) {
  if (shows_accents_) add_bitmap(SceneItem::Kind::Accent, picture, area, ink, look_.glyphs);
}

void Scene::add_bitmap(SceneItem::Kind kind, const Bitmap& picture, Rect area, Ink ink,
                       Glyphs glyphs) {
  if (area.width <= 0 || area.height <= 0 || picture.height == 0 || !shows(ink)) return;
  auto print = static_cast<std::uint64_t>(picture.width);
  for (int y = 0; y < picture.height; ++y)
    print = mix(print, picture.row(y));
  items_.push_back({kind, ink, glyphs, area, geometry_of(glyphs).cells_of(area),
                    static_cast<std::uint32_t>(bitmaps_.size()), print});
  bitmaps_.push_back(picture);
}

void Scene::tint(int from_y, int until_y, Colour colour) {
  const Rect area{0, from_y, size_.columns * geometry().width, until_y - from_y};
  items_.push_back(
      {SceneItem::Kind::Tint, {colour}, look_.glyphs, area, geometry().cells_of(area)});
}

void Scene::text(Place place, std::string_view words, Ink ink) {
  if (words.empty() || !shows(ink)) return;
  std::uint64_t print = 0;
  for (const char byte : words)
    print = mix(print, static_cast<unsigned char>(byte));
  const Rect cells{place.column, place.row, static_cast<int>(words.size()), 1};
  items_.push_back({SceneItem::Kind::Text, ink, look_.glyphs, geometry().pixels_of(cells), cells,
                    static_cast<std::uint32_t>(text_.size()), print});
  text_ += words;
}

void Scene::centred_text(int row, std::string_view words, Ink ink) {
  text({std::max(0, (size_.columns - width_of(words)) / 2), row}, words, ink);
}

void Scene::button(Run run, std::size_t item) {
  buttons_.push_back({run, item});
}

std::optional<std::size_t> Scene::button_at(Place place) const {
  for (const auto& [run, item] : buttons_) {
    const int offset = place.column - run.start.column;
    if (place.row == run.start.row && offset >= 0 && offset < run.length) return item;
  }
  return std::nullopt;
}

} // namespace invaders::render
