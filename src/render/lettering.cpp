#include "invaders/render/lettering.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {
namespace {

template <std::size_t Count>
struct Font {
  consteval Font(std::string_view letters, std::string_view art) : alphabet{letters} {
    std::size_t count = 0;
    read_pictures(art,
                  [&](const Picture& picture, std::size_t) { shapes.at(count++) = picture.body; });
  }

  /// A space, for any other letter.
  [[nodiscard]] Bitmap shape_of(char letter) const {
    const std::size_t index = alphabet.find(letter);
    return index == std::string_view::npos ? Bitmap{3, shapes[0].height} : shapes[index];
  }

  [[nodiscard]] int width_of(std::string_view words, int gap) const {
    int width = -gap;
    for (const char letter : words)
      width += shape_of(letter).width + gap;
    return width;
  }

  std::string_view alphabet;
  std::array<Bitmap, Count> shapes{};
};

constexpr Font<15> headline_font{"ACDEGILMNORSVTY", R"(
..###.. .#####. #####.. ####### .#####. ###### ##..... ##...## ##...## .#####. ######. .###### ##...##
.#####. ####### ######. ####### ####### ###### ##..... ###.### ###..## ####### ####### ####### ##...##
###.### ##...## ##..### ##..... ##..... ..##.. ##..... ####### ####.## ##...## ##...## ##..... ##...##
##...## ##..... ##...## #####.. ##.#### ..##.. ##..... ####### ####### ##...## ##...## ######. ##...##
####### ##..... ##...## #####.. ##.#### ..##.. ##..... ##.#.## ##.#### ##...## ######. .###### ###.###
####### ##...## ##..### ##..... ##...## ..##.. ##..... ##...## ##..### ##...## #####.. .....## .#####.
##...## ####### ######. ####### ####### ###### ####### ##...## ##...## ####### ##.###. ####### ..###..
##...## .#####. #####.. ####### .#####. ###### ####### ##...## ##...## .#####. ##..### ######. ...#...

######## ##....##
######## ##....##
...##... ###..###
...##... .######.
...##... ..####..
...##... ...##...
...##... ...##...
...##... ...##...
)"};

constexpr Font<38> caption_font{"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+:", R"(
.###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .#### #...# .###. .###. #...# ##### #...#

#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####

.###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###. ..... .....
##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.## ..#.. ..#..
##.## ..##. .###. .###. ##### ####. ####. ..##. .###. .#### .###. .....
##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...## ..#.. ..#..
.###. .#### ##### ####. ...## ####. .###. .##.. .###. .###. ..... .....
)"};

constexpr int headline_gap = 2;
constexpr int caption_gap = 1;

/// One colour to a row of cells, top to bottom.
constexpr std::array<Colour, headline_rows> bands{Colour::White, Colour::Yellow, Colour::Orange,
                                                  Colour::Red};

/// Letters are drawn with glyphs that have two pixels to a row.
Glyphs lettering_glyphs(const Scene& scene) {
  const bool narrow = scene.size().columns < roomy_grid.columns;
  return std::min(scene.look().glyphs, narrow ? Glyphs::Quadrant : Glyphs::Half);
}

} // namespace

int headline_scale(GridSize size) {
  return std::max(1, std::min(size.columns / 78, size.rows / 22));
}

void draw_headline(Scene& scene, int row, std::string_view words) {
  const int scale = headline_scale(scene.size());
  const Glyphs glyphs = lettering_glyphs(scene);
  const CellGeometry cell = geometry_of(glyphs);
  const int width = headline_font.width_of(words, headline_gap) * scale;
  int x = (scene.size().columns * cell.width - width) / 2;
  scene.erase_cells(
      cell.cells_of({x, row * cell.height, width, headline_rows * scale * cell.height}));
  for (const char letter : words) {
    const Bitmap shape = headline_font.shape_of(letter);
    int y = 0;
    for (const Colour colour : bands) {
      const Bitmap band{shape.width, cell.height, {shape.row(y), shape.row(y + 1)}};
      scene.bitmap(band,
                   {x, row * cell.height + y * scale, shape.width * scale, cell.height * scale},
                   {colour}, glyphs);
      y += cell.height;
    }
    x += (shape.width + headline_gap) * scale;
  }
}

int caption_columns(std::string_view words, int scale) {
  return caption_font.width_of(words, caption_gap) * scale;
}

void draw_caption(Scene& scene, Place corner, std::string_view words, int scale, Ink ink) {
  const Glyphs glyphs = lettering_glyphs(scene);
  int x = corner.column;
  for (const char letter : words) {
    const Bitmap shape = caption_font.shape_of(letter);
    const int y =
        (corner.row + caption_rows * scale) * geometry_of(glyphs).height - shape.height * scale;
    scene.bitmap(shape, {x, y, shape.width * scale, shape.height * scale}, ink, glyphs);
    x += (shape.width + caption_gap) * scale;
  }
}

void draw_label(Scene& scene, Place centre, std::string_view words, Ink ink) {
  const int scale = big_score_scale(scene.size());
  const int columns = scale > 0 ? caption_columns(words, scale) : width_of(words);
  if (columns > scene.size().columns) return scene.centred_text(centre.row, words, ink);
  const Place corner{std::clamp(centre.column - columns / 2, 0, scene.size().columns - columns),
                     centre.row - caption_rows * scale / 2};
  if (scale == 0) return scene.text(corner, words, ink);
  draw_caption(scene, corner, words, scale, ink);
}

} // namespace invaders::render
