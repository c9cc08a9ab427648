#include "invaders/game/formation.hpp"

#include <bit>

namespace invaders::game {

void Formation::add(const Alien& alien) {
  if (!aliens.add(alien)) return;
  ++full_strength;
  measure();
}

void Formation::measure() {
  if (aliens.empty()) return;
  Box all = box_of(aliens[0]);
  for (const Alien& alien : aliens)
    all = all.joined(box_of(alien));
  extent = all.moved(Point{} - origin);
}

const Alien* Formation::lowest_in(int column) const {
  const Alien* lowest = nullptr;
  for (const Alien& alien : aliens) {
    if (alien.column != column) continue;
    if (lowest == nullptr || alien.offset.y > lowest->offset.y) lowest = &alien;
  }
  return lowest;
}

const Alien& Formation::random_gunner(Random& random) const {
  std::uint32_t columns = 0;
  for (const Alien& alien : aliens)
    columns |= 1U << alien.column;
  for (int skipped = random.below(std::popcount(columns)); skipped > 0; --skipped)
    columns &= columns - 1;
  return *lowest_in(std::countr_zero(columns));
}

bool Formation::march(Length stride, Length drop) {
  stride_so_far += speed;
  if (stride_so_far < stride) return false;
  for (; stride_so_far >= stride; stride_so_far -= stride) {
    const Box next = bounds().moved({sign(heading) * stride, 0});
    if (next.left < field.left || next.right > field.right) {
      origin.y += std::min(drop, field.bottom - next.bottom);
      heading = opposite(heading);
    } else {
      origin.x += sign(heading) * stride;
    }
  }
  for (Alien& alien : aliens)
    alien.pose ^= 1U;
  return true;
}

Formation make_block(Point origin) {
  Formation block;
  block.origin = origin;
  for (int row = block_rows - 1; row >= 0; --row) {
    for (std::uint8_t column = 0; column < block_columns; ++column) {
      block.add({.offset = {column * block_pitch.width, row * block_pitch.height},
                 .species = species_of_row(row),
                 .column = column,
                 .place = static_cast<std::uint8_t>(block.full_strength)});
    }
  }
  return block;
}

} // namespace invaders::game
