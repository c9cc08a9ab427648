#include "invaders/render/mosaic.hpp"

#include <algorithm>
#include <cwchar>
#include <span>

namespace invaders::render {
namespace {

constexpr std::wstring_view ascii = L" \"o#";
constexpr std::wstring_view halves = L" ▀▄█";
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

constexpr auto octants = [] {
  std::array<wchar_t, 256> table{};
  for (std::size_t quadrant = 0; quadrant < quadrants.size(); ++quadrant)
    table[(quadrant & 3U) * 0x05U | (quadrant >> 2U) * 0x50U] = quadrants[quadrant];
  table[0b00'00'00'01] = 0x1CEA8;
  table[0b00'00'00'10] = 0x1CEAB;
  table[0b00'00'00'11] = 0x1FB82;
  table[0b00'01'01'00] = 0x1FBE6;
  table[0b00'10'10'00] = 0x1FBE7;
  table[0b00'11'11'11] = 0x1FB85;
  table[0b01'00'00'00] = 0x1CEA3;
  table[0b10'00'00'00] = 0x1CEA0;
  table[0b11'00'00'00] = L'▂';
  table[0b11'11'11'00] = L'▆';
  return numbered_from(0x1CD00, table);
}();

constexpr std::array<std::span<const wchar_t>, all_glyphs.size()> tables{ascii, halves, quadrants,
                                                                         sextants, octants};

} // namespace

wchar_t glyph_for(Glyphs glyphs, unsigned pattern) {
  return tables[static_cast<std::size_t>(glyphs)][pattern];
}

Glyphs finest_measurable_glyphs() {
  for (const Glyphs glyphs : {Glyphs::Octant, Glyphs::Sextant, Glyphs::Quadrant}) {
    if (std::ranges::all_of(tables[static_cast<std::size_t>(glyphs)],
                            [](wchar_t glyph) { return wcwidth(glyph) == 1; }))
      return glyphs;
  }
  return Glyphs::Half;
}

} // namespace invaders::render
