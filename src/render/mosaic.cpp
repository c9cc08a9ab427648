#include "invaders/render/mosaic.hpp"

#include <algorithm>
#include <cwchar>
#include <span>
#include <utility>

namespace invaders::render {
namespace {

constexpr std::wstring_view ascii = L" \"o#";
constexpr std::wstring_view half_blocks = L" ▀▄█";
constexpr std::wstring_view quadrants = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Unicode gives the patterns codes in rising order, and skips those that it already has.
template <std::size_t Count>
constexpr std::array<wchar_t, Count> numbered_from(wchar_t code, std::array<wchar_t, Count> table) {
  for (wchar_t& glyph : table) {
    if (glyph == 0) glyph = code++;
  }
  return table;
}

constexpr auto sextants = [] {
  std::array<wchar_t, 64> table{L' '};
  table[0b01'01'01] = L'▌';
  table[0b10'10'10] = L'▐';
  table[0b11'11'11] = L'█';
  return numbered_from(0x1FB00, table);
}();

/// Unicode has these among other shapes, which a terminal that draws octants may lack, as kitty
/// 0.41 does.
constexpr std::array reversed_octants{0x01U, 0x02U, 0x40U, 0x80U, 0x14U, 0x28U};

constexpr auto octants = [] {
  std::array<wchar_t, 256> table{};
  for (std::size_t quadrant = 0; quadrant < quadrants.size(); ++quadrant)
    table[(quadrant & 3U) * 0x05U | (quadrant >> 2U) * 0x50U] = quadrants[quadrant];
  table[0b00'00'00'11] = 0x1FB82;
  table[0b00'11'11'11] = 0x1FB85;
  table[0b11'00'00'00] = L'▂';
  table[0b11'11'11'00] = L'▆';
  for (const std::size_t pattern : reversed_octants)
    table[pattern] = L'?';
  table = numbered_from(0x1CD00, table);
  for (const std::size_t pattern : reversed_octants)
    table[pattern] = table[0xFF - pattern];
  return table;
}();

constexpr std::array<std::span<const wchar_t>, all_glyphs.size()> tables{
    ascii, half_blocks, quadrants, sextants, octants};

} // namespace

Cell cell_for(Glyphs glyphs, unsigned pattern, Colour lit, Colour unlit) {
  return {.glyph = tables[std::to_underlying(glyphs)][pattern],
          .foreground = lit,
          .background = unlit,
          .reversed = glyphs == Glyphs::Octant && std::ranges::contains(reversed_octants, pattern)};
}

Glyphs finest_measurable_glyphs() {
  for (const Glyphs glyphs : {Glyphs::Octant, Glyphs::Sextant, Glyphs::Quadrant}) {
    if (std::ranges::all_of(tables[std::to_underlying(glyphs)],
                            [](wchar_t glyph) { return wcwidth(glyph) == 1; }))
      return glyphs;
  }
  return Glyphs::Half;
}

} // namespace invaders::render
