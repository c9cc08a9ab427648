#include "invaders/render/scene.hpp"

#include "invaders/game/random.hpp"
#include "invaders/render/text.hpp"

#include <functional>

namespace invaders::render {
namespace {

constexpr std::uint64_t pack(int high, int low) {
  return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

} // namespace

void Scene::begin(GridSize size, Look look) {
  size_ = size;
  look_ = look;
  marks_.clear();
  bitmaps_.clear();
  text_.clear();
  buttons_.clear();
}

void Scene::add(Mark mark) {
  const Rect& area = mark.area;
  const int ink = static_cast<int>(mark.ink.colour) * 4 + static_cast<int>(mark.ink.urgency);
  mark.fingerprint = game::scramble(mark.fingerprint + pack(area.x, area.y)) ^
                     game::scramble(pack(area.width, area.height * 256 + ink));
  marks_.push_back(mark);
}

void Scene::bitmap(const Bitmap& picture, Rect area, Ink ink) {
  if (area.width <= 0 || area.height <= 0) return;
  std::uint64_t print = pack(picture.width, picture.height);
  for (int y = 0; y < picture.height; ++y)
    print = (print ^ picture.row(y)) * 0x9E3779B97F4A7C15U;
  add({Mark::Kind::Pixels, area, ink, static_cast<std::uint32_t>(bitmaps_.size()), 0, print});
  bitmaps_.push_back(picture);
}

void Scene::tint(int from_y, int until_y, Colour colour) {
  add({Mark::Kind::Tint, {0, from_y, size_.columns, until_y - from_y}, {colour}});
}

void Scene::text(Place place, std::string_view words, Ink ink) {
  if (words.empty()) return;
  add({Mark::Kind::Text,
       {place.column, 2 * place.row, 0, 2},
       ink,
       static_cast<std::uint32_t>(text_.size()),
       static_cast<std::uint32_t>(words.size()),
       std::hash<std::string_view>{}(words)});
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
