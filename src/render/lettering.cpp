#include "invaders/render/lettering.hpp"

#include "invaders/render/viewport.hpp"

namespace invaders::render {
namespace {

constexpr std::string_view alphabet = "ACDEGILMNORSV";

constexpr std::string_view art = R"(
..###.. .#####. #####.. ####### .#####. ###### ##..... ##...## ##...## .#####. ######. .###### ##...##
.#####. ####### ######. ####### ####### ###### ##..... ###.### ###..## ####### ####### ####### ##...##
###.### ##...## ##..### ##..... ##..... ..##.. ##..... ####### ####.## ##...## ##...## ##..... ##...##
##...## ##..... ##...## #####.. ##.#### ..##.. ##..... ####### ####### ##...## ##...## ######. ##...##
####### ##..... ##...## #####.. ##.#### ..##.. ##..... ##.#.## ##.#### ##...## ######. .###### ###.###
####### ##...## ##..### ##..... ##...## ..##.. ##..... ##...## ##..### ##...## #####.. .....## .#####.
##...## ####### ######. ####### ####### ###### ####### ##...## ##...## ####### ##.###. ####### ..###..
##...## .#####. #####.. ####### .#####. ###### ####### ##...## ##...## .#####. ##..### ######. ...#...
)";

constexpr auto letters = [] {
  std::array<Bitmap, alphabet.size()> all{};
  for (std::size_t index = 0; index < all.size(); ++index)
    all[index] = read_bitmap(art, static_cast<int>(index));
  return all;
}();

constexpr Bitmap space{3, 2 * lettering_rows};
constexpr int letter_gap = 2;

/// One colour to a row of cells, top to bottom.
constexpr std::array<Colour, lettering_rows> bands{Colour::White, Colour::Yellow, Colour::Orange,
                                                   Colour::Red};

const Bitmap& shape_of(char letter) {
  const std::size_t index = alphabet.find(letter);
  return index == std::string_view::npos ? space : letters[index];
}

} // namespace

int lettering_scale(GridSize size) {
  return std::max(1, std::min(size.columns / 100, size.rows / (smallest_grid.rows + 5)));
}

void draw_lettering(Scene& scene, int row, std::string_view words, int scale) {
  int width = -letter_gap;
  for (const char letter : words)
    width += shape_of(letter).width + letter_gap;

  int x = (scene.size().columns - width * scale) / 2;
  for (const char letter : words) {
    const Bitmap& shape = shape_of(letter);
    int y = 0;
    for (const Colour colour : bands) {
      const Bitmap band{shape.width, 2, {shape.row(y), shape.row(y + 1)}};
      scene.bitmap(band, {x, 2 * row + y * scale, shape.width * scale, 2 * scale}, {colour});
      y += 2;
    }
    x += (shape.width + letter_gap) * scale;
  }
}

} // namespace invaders::render
