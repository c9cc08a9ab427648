#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace invaders::render {

/// A picture in one colour, up to 32 by 16 pixels.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::array<std::uint32_t, 16> rows{}; ///< Bit 0 is the leftmost pixel.

  constexpr std::uint32_t& row(int y) { return rows[static_cast<std::size_t>(y)]; }
  [[nodiscard]] constexpr std::uint32_t row(int y) const {
    return rows[static_cast<std::size_t>(y)];
  }
};

inline constexpr Bitmap solid{1, 1, {1}};

/// Reads one of the pictures that stand side by side in `art`, in '#' and '.', with spaces between.
/// A picture ends at the first line that is too short to have it.
constexpr Bitmap read_bitmap(std::string_view art, int index) {
  Bitmap bitmap;
  while (!art.empty()) {
    std::string_view line = art.substr(0, art.find('\n'));
    art.remove_prefix(std::min(art.size(), line.size() + 1));
    std::string_view pixels;
    for (int seen = 0; seen <= index; ++seen) {
      line.remove_prefix(std::min(line.size(), line.find_first_of("#.")));
      pixels = line.substr(0, line.find(' '));
      line.remove_prefix(pixels.size());
    }
    if (pixels.empty()) continue;
    bitmap.width = static_cast<int>(pixels.size());
    for (std::size_t x = 0; x < pixels.size(); ++x)
      bitmap.row(bitmap.height) |= (pixels[x] == '#' ? 1U : 0U) << x;
    ++bitmap.height;
  }
  return bitmap;
}

} // namespace invaders::render
