#include "invaders/display/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace invaders::display {
namespace {

using namespace render;

enum Ansi : std::uint8_t { Black, Red, Green, Yellow, Blue, Magenta, Cyan, White };

struct Shade {
  int of_256; ///< Above 21: base16-shell redefines 16 to 21 as well as the first sixteen.
  Rgb rgb;    ///< What `of_256` shows.
  Ansi of_8;
  bool bright = true;
};

// Of eight colours, blue is too dark for all but the stars, and orange must differ from the bombs.
constexpr std::array<Shade, colour_count> shades{{
    {232, 0x080808, Black, false}, // Sky
    {231, 0xFFFFFF, White},        // White
    {250, 0xBCBCBC, White, false}, // Grey
    {244, 0x808080, Blue},         // Dim
    {196, 0xFF0000, Red},          // Red
    {208, 0xFF8700, Magenta},      // Orange
    {226, 0xFFFF00, Yellow},       // Yellow
    {46, 0x00FF00, Green},         // Green
    {51, 0x00FFFF, Cyan},          // Cyan
    {69, 0x5F87FF, Cyan, false},   // Blue
    {201, 0xFF00FF, Magenta},      // Magenta
    {141, 0xAF87FF, White, false}, // Violet
}};

constexpr double least_contrast = 3;

const Shade& shade_of(Colour colour) {
  return shades[std::to_underlying(colour)];
}

double luminance(Rgb colour) {
  const auto linear = [&](unsigned shift) {
    const double level = (colour >> shift & 0xFFU) / 255.0;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

} // namespace

double contrast(Rgb a, Rgb b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return std::max(ratio, 1 / ratio);
}

bool can_be_sky(Rgb background) {
  return std::all_of(shades.begin() + 1, shades.end(), [&](const Shade& shade) {
    return contrast(shade.rgb, background) >= least_contrast;
  });
}

int Palette::number_of(Colour colour) const {
  if (depth == Depth::None || (colour == Colour::Sky && sky == Sky::Background))
    return terminal_default;
  return depth == Depth::Full ? shade_of(colour).of_256 : shade_of(colour).of_8;
}

bool Palette::is_bold(Colour colour) const {
  return depth == Depth::EightWithBold && shade_of(colour).bright;
}

} // namespace invaders::display
