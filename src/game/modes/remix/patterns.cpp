#include "invaders/game/modes/remix/patterns.hpp"

namespace invaders::game {
namespace {

constexpr int full_turn = 1680;
constexpr int outer_ring = 14;
constexpr int inner_ring = 6;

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

Species species_of(char letter) {
  constexpr std::string_view initials = "SCO-B-J-WN";
  return static_cast<Species>(initials.find(letter));
}

} // namespace

Point origin_of(Pattern pattern) {
  if (pattern == Pattern::Circle) return {units(395), units(225)};
  return block_start + Point{0, pattern == Pattern::Serpent ? units(50) : 0};
}

Formation make_formation(Wave wave) {
  Formation formation;
  formation.origin = origin_of(wave.pattern);
  const auto rows = static_cast<int>(wave.letters.size()) / block_columns;
  const auto places = static_cast<std::uint8_t>(wave.letters.size());
  for (std::uint8_t place = 0; place < places; ++place) {
    Alien alien{
        .offset = {}, .column = static_cast<std::uint8_t>(place % block_columns), .place = place};
    int index = place;
    if (wave.pattern == Pattern::Grid) {
      // Its places run from the bottom row up.
      const int row = rows - 1 - place / block_columns;
      alien.offset = {alien.column * block_pitch.width, row * block_pitch.height};
      index = row * block_columns + alien.column;
    } else if (wave.pattern == Pattern::Circle) {
      alien.offset = circle_offset(place, 0);
      alien.column = place;
    } else {
      alien.offset = serpent_offset(place, 0);
    }
    const char letter = wave.letters[static_cast<std::size_t>(index)];
    if (letter == '.') continue;
    alien.species = species_of(letter);
    formation.add(alien);
  }
  return formation;
}

void animate(Formation& formation, Pattern pattern, int beat) {
  if (pattern == Pattern::Grid) return;
  for (Alien& alien : formation.aliens)
    alien.offset = (pattern == Pattern::Circle ? circle_offset : serpent_offset)(alien.place, beat);
  formation.measure();
  const Box bounds = formation.bounds();
  formation.origin.x +=
      std::max(0, field.left - bounds.left) - std::max(0, bounds.right - field.right);
  formation.origin.y -= std::max(0, bounds.bottom - field.bottom);
}

} // namespace invaders::game
