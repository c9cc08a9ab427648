#include "invaders/render/art.hpp"

namespace invaders::render::art {
namespace {

using game::units;

// clang-format off
constexpr auto burst_drawings = sheet<4>(R"(
  ............. #.....#.....#  ......... #...#...#  ...#... #..#..#  .#.#. #.#.#
  ......#...... .#....#....#.  ..#.#.#.. .#..#..#.  .#.#.#. .#...#.  ..#.. .....
  ...#..#..#... ..#.......#..  ...###... .........  ..###.. #.....#  .###. #...#
  ....#####.... .............  .###.###. ##.....##  .#.#.#. .#...#.  ..#.. .#.#.
  ..####.####.. ###.......###  ...###... .........  ...#... #..#..#
  ....#####.... .............  ..#.#.#.. .#..#..#.
  ...#..#..#... ..#.......#..  ......... #...#...#
  ......#...... .#....#....#.
  ............. #.....#.....#
)");

constexpr auto shot_drawings = sheet<3>(R"(
  #  #  #
  #  #  #
  #  #
  #
  #
)");

constexpr auto squiggly_drawings = sheet<4>(R"(
  ..# #..  #. .#  # #  # #
  .#. .#.  .# #.  # #  # #
  #.. ..#  #. .#  # #
  .#. .#.  ## ##
  ### ###
  .#. .#.
)");

constexpr auto rolling_drawings = sheet<4>(R"(
  .#. .##  ## #.  # #  # #
  ##. .#.  #. ##  # #  # #
  .#. ##.  ## #.  # #
  .## .#.  #. ##
  .#. .##
  .#. .#.
)");

constexpr auto plunger_drawings = sheet<4>(R"(
  .#. .#.  #. ##  # #  # #
  .#. ###  #. #.  # #  # #
  .#. .#.  #. #.  # #
  .#. .#.  ## #.
  ### .#.
  .#. .#.
)");

// Longer than their boxes, by a trail: one pixel alone is hard to follow.
constexpr game::Size bomb_with_trail{units(6), units(25)};
constexpr std::array bombs{
  Sprite{rolling_drawings, {{{"!"}}}, Colour::Yellow, bomb_with_trail},
  Sprite{plunger_drawings, {{{"T"}}}, Colour::Yellow, bomb_with_trail},
  Sprite{squiggly_drawings, {{{"$"}}}, Colour::Yellow, bomb_with_trail}};

} // namespace

constexpr Sprite burst{burst_drawings, {{{R"( \|/)", R"( /|\)"}, {R"(\ ' /)", R"(/ . \)"}}},
                       Colour::White, {units(50), units(50)}};

constexpr Sprite shot{shot_drawings, {{{"|"}}}, Colour::White, {units(3), units(25)}};
// clang-format on

const Sprite& bomb(game::BombKind kind) {
  return bombs[static_cast<std::size_t>(kind)];
}

} // namespace invaders::render::art
