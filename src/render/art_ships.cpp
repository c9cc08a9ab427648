#include "invaders/game/rules.hpp"
#include "invaders/render/art.hpp"

namespace invaders::render::art {
namespace {

// clang-format off
constexpr std::array<Drawing, 4> ship_drawings{R"(
  ..#..
  .###.
  #####
)", R"(
  ...#...
  ..###..
  #######
  ##.#.##
)", R"(
  ....#....
  ...###...
  #.#####.#
  #########
  ##.###.##
)", R"(
  ......#......
  .....###.....
  .....#.#.....
  #..#######..#
  #.#########.#
  #############
  ###.#####.###
)"};

constexpr std::array<Drawing, 4> wreck_drawings{R"(
  #..#. .#..#
  .#..# #.#..
  ##### ####.
)", R"(
  #...#.. ..#...#
  ..#...# #...#..
  .#.##.. ..##.#.
  ####### #######
)", R"(
  .#....#.. ...#....#
  ...#....# #....#...
  #...##... ..##...#.
  ..####.#. .#.####..
  ######### #########
)", R"(
  ...#......#.. .#.....#.....
  #.....#...... ....#......#.
  ..#.....#...# .......#.#...
  ....#.##..... #..#.##......
  .#..####.#... ...#.####..#.
  ..#########.. .#.#######...
  ############# #############
)"};

} // namespace

constexpr Sprite ship{ship_drawings, {{{"  A", "[=#=]"}, {"  A", "[=#=]"}}},
                      Colour::Cyan, game::standard_ship.size};
constexpr Sprite wreck{wreck_drawings, {{{R"(\ * /)", "_#%#_"}, {R"( *'*)", "#_%_#"}}},
                       Colour::Orange, game::standard_ship.size};
// clang-format on

} // namespace invaders::render::art
