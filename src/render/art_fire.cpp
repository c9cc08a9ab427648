#include "invaders/render/art.hpp"

namespace invaders::render::art {
namespace {

using game::units;

// clang-format off
constexpr std::array<Drawing, 4> burst_drawings{R"(
  .#.#. #.#.#
  ..#.. .....
  .###. #...#
  ..#.. .#.#.
)", R"(
  ...#... #..#..#
  .#.#.#. .#...#.
  ..###.. #.....#
  .#.#.#. .#...#.
  ...#... #..#..#
)", R"(
  ......... #...#...#
  ..#.#.#.. .#..#..#.
  ...###... .........
  .###.###. ##.....##
  ...###... .........
  ..#.#.#.. .#..#..#.
  ......... #...#...#
)", R"(
  ............. #.....#.....#
  ......#...... .#....#....#.
  ...#..#..#... ..#.......#..
  ....#####.... .............
  ..####.####.. ###.......###
  ....#####.... .............
  ...#..#..#... ..#.......#..
  ......#...... .#....#....#.
  ............. #.....#.....#
)"};

constexpr std::array<Drawing, 3> shot_drawings{"#\n#", "#\n#\n#", "#\n#\n#\n#\n#"};

constexpr std::array<Drawing, 4> bomb_drawings{"#\n#", "#\n#\n#", R"(
  #. .#
  .# #.
  #. .#
  ## ##
)", R"(
  ..# #..
  .#. .#.
  #.. ..#
  .#. .#.
  ### ###
  .#. .#.
)"};

} // namespace

constexpr Sprite burst{burst_drawings, {{{R"( \|/)", R"( /|\)"}, {R"(\ ' /)", R"(/ . \)"}}},
                       Colour::White, {units(50), units(50)}};

// Longer than their boxes, by a trail: one pixel alone is hard to follow.
constexpr Sprite shot{shot_drawings, {{{"|"}, {"|"}}}, Colour::White, {units(3), units(25)}};
constexpr Sprite bomb{bomb_drawings, {{{"$"}, {"$"}}}, Colour::Yellow, {units(6), units(25)}};
// clang-format on

} // namespace invaders::render::art
