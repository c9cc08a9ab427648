#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace invaders::render {

/// A picture in one colour, up to 63 by 16 pixels.
struct Bitmap {
  using Row = std::uint64_t; ///< Bit 0 is the leftmost pixel.

  int width = 0;
  int height = 0;
  std::array<Row, 16> rows{};

  constexpr Row& row(int y) { return rows[static_cast<std::size_t>(y)]; }
  [[nodiscard]] constexpr Row row(int y) const { return rows[static_cast<std::size_t>(y)]; }
};

inline constexpr Bitmap solid{1, 1, {1}};

/// A picture in two colours.
struct Picture {
  Bitmap body;
  Bitmap accent; ///< Of no height if there is none. Where it cannot be shown it leaves holes.
};

/// Reads pictures that stand side by side, with spaces between: '#' is the body, 'o' the accent,
/// '*' the accent over the body, and '.' empty. A blank line begins more of them. Calls
/// `take(picture, spaces before it)` for each.
template <class Taker>
constexpr void read_pictures(std::string_view art, Taker take) {
  constexpr auto none = std::string_view::npos;
  while (art.find_first_not_of('\n') != none) {
    art.remove_prefix(art.find_first_not_of('\n'));
    const std::string_view block = art.substr(0, art.find("\n\n"));
    art.remove_prefix(block.size());
    const std::string_view top = block.substr(0, block.find('\n'));
    for (std::size_t end = 0, start = 0; (start = top.find_first_not_of(' ', end)) != none;) {
      const std::size_t spaces = start - end;
      end = std::min(top.size(), top.find(' ', start));
      Picture picture{{static_cast<int>(end - start)}, {static_cast<int>(end - start)}};
      for (std::string_view rest = block; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (line.size() < end || line[start] == ' ') break;
        const int y = picture.body.height++;
        for (std::size_t x = 0; x < end - start; ++x) {
          picture.body.row(y) |= Bitmap::Row{line[start + x] == '#' || line[start + x] == '*'} << x;
          picture.accent.row(y) |= Bitmap::Row{line[start + x] == 'o' || line[start + x] == '*'}
                                   << x;
        }
      }
      if (picture.accent.rows != Bitmap{}.rows) picture.accent.height = picture.body.height;
      take(picture, spaces);
    }
  }
}

} // namespace invaders::render
