#include "invaders/game/modes/remix/patterns.hpp"

#include <string_view>

namespace invaders::game {
namespace {

using Picture = std::array<std::string_view, block_rows>;

// clang-format off
constexpr Picture vee{
  "SSS.....SSS",
  "CCCC...CCCC",
  ".CCCC.CCCC.",
  "..OOOOOOO..",
  "....OOO...."};
constexpr Picture diamond{
  "....SSS....",
  "..CCCSCCC..",
  "OOCCS.SCCOO",
  "..OOCCCOO..",
  "....OOO...."};
constexpr Picture towers{
  "S.S.S.S.S.S",
  "CCC.CCC.CCC",
  "C.C.C.C.C.C",
  "OOO.OOO.OOO",
  "O.O.O.O.O.O"};
// clang-format on

constexpr int full_turn = 1680;
constexpr int outer_ring = 14;
constexpr int inner_ring = 6;
constexpr int serpent_rows = 3;

/// `radius` times the sine of `angle`, by Bhaskara's formula, which needs only integers.
Length sine(int angle, Length radius) {
  constexpr std::int64_t half = full_turn / 2;
  const std::int64_t turned = (angle % full_turn + full_turn) % full_turn;
  const std::int64_t product = (turned % half) * (half - turned % half);
  const auto size = static_cast<Length>(16 * product * radius / (5 * half * half - 4 * product));
  return turned < half ? size : -size;
}

Point on_ring(int angle, Size radius) {
  return {sine(angle + full_turn / 4, radius.width), sine(angle, radius.height)};
}

Point circle_offset(int place, int beat) {
  const int turned = beat % full_turn * 10;
  if (place < outer_ring)
    return on_ring(place * full_turn / outer_ring + turned, {units(180), units(137.5)});
  if (place == outer_ring + inner_ring) return {};
  return on_ring(place * full_turn / inner_ring - turned, {units(90), units(68)});
}

Point serpent_offset(int place, int beat) {
  const int column = place % block_columns;
  return {column * block_pitch.width,
          place / block_columns * block_pitch.height +
              sine(column * full_turn / 8 + beat % full_turn * 40, units(37.5))};
}

Formation from_picture(const Picture& picture) {
  Formation formation = make_block(block_start);
  formation.aliens.remove_if([&](Alien& alien) {
    const char letter =
        picture[static_cast<std::size_t>(alien.offset.y / block_pitch.height)][alien.column];
    constexpr std::string_view initials = "SCO";
    if (letter != '.') alien.species = static_cast<Species>(initials.find(letter));
    return letter == '.';
  });
  formation.full_strength = formation.aliens.count();
  formation.measure();
  return formation;
}

Formation make_circle() {
  Formation circle;
  circle.origin = {units(395), units(225)};
  for (std::uint8_t place = 0; place <= outer_ring + inner_ring; ++place) {
    const Species inside = place < outer_ring + inner_ring ? Species::Crab : Species::Squid;
    circle.add(
        {circle_offset(place, 0), place < outer_ring ? Species::Octopus : inside, place, place});
  }
  return circle;
}

Formation make_serpent() {
  Formation serpent;
  serpent.origin = block_start + Point{0, units(50)};
  for (std::uint8_t place = 0; place < serpent_rows * block_columns; ++place) {
    serpent.add({serpent_offset(place, 0), static_cast<Species>(place / block_columns),
                 static_cast<std::uint8_t>(place % block_columns), place});
  }
  return serpent;
}

} // namespace

Formation make_pattern(Pattern pattern) {
  switch (pattern) {
  case Pattern::Vee: return from_picture(vee);
  case Pattern::Circle: return make_circle();
  case Pattern::Serpent: return make_serpent();
  case Pattern::Diamond: return from_picture(diamond);
  case Pattern::Towers: return from_picture(towers);
  case Pattern::Block: break;
  }
  return make_block(block_start);
}

void animate(Formation& formation, Pattern pattern, int beat) {
  if (pattern != Pattern::Circle && pattern != Pattern::Serpent) return;
  for (Alien& alien : formation.aliens)
    alien.offset = (pattern == Pattern::Circle ? circle_offset : serpent_offset)(alien.place, beat);
  formation.measure();
  const Box bounds = formation.bounds();
  formation.origin.x +=
      std::max(0, field.left - bounds.left) - std::max(0, bounds.right - field.right);
  formation.origin.y -= std::max(0, bounds.bottom - field.bottom);
}

} // namespace invaders::game
