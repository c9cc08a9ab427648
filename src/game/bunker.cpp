#include "invaders/game/bunker.hpp"

#include <bit>
#include <cstdlib>

namespace invaders::game {
namespace {

constexpr Size chip{Bunker::size.width / Bunker::columns, Bunker::size.height / Bunker::rows};

constexpr Bunker::Chips intact{
    0b0001111111111000, //
    0b0011111111111100, //
    0b0111111111111110, //
    0b1111111111111111, //
    0b1111111111111111, //
    0b1111110000111111, //
    0b1111000000001111, //
    0b1111000000001111, //
};

/// Where the block that was hit lies within a crater.
constexpr int crater_core_column = 3;
constexpr int crater_core_row = 2;

constexpr int count_chips(const Bunker::Chips& chips) {
  int count = 0;
  for (const std::uint16_t row : chips)
    count += std::popcount(row);
  return count;
}

constexpr int intact_chips = count_chips(intact);

} // namespace

Bunker::Bunker(Point centre) : box_{Box::around(centre, size)}, chips_{intact} {}

Box Bunker::chip_box(int column, int row) const {
  return Box{0, 0, chip.width, chip.height}.moved(
      {box_.left + column * chip.width, box_.top + row * chip.height});
}

template <class Visitor>
void Bunker::for_each_chip_in(Box area, Visitor visit) const {
  if (!area.overlaps(box_)) return;
  const Box inside = area.moved({-box_.left, -box_.top});
  const int last_column = std::min(columns - 1, (inside.right - 1) / chip.width);
  const int last_row = std::min(rows - 1, (inside.bottom - 1) / chip.height);
  for (int row = std::max(0, inside.top / chip.height); row <= last_row; ++row) {
    const unsigned standing = chips_[static_cast<std::size_t>(row)];
    for (int column = std::max(0, inside.left / chip.width); column <= last_column; ++column) {
      if ((standing >> column & 1U) != 0) visit(column, row);
    }
  }
}

std::optional<Bunker::Impact> Bunker::impact(const Sweep& path) const {
  std::optional<Impact> first;
  for_each_chip_in(path.hull(), [&](int column, int row) {
    const Box target = chip_box(column, row);
    const std::optional<Progress> when = path.meets(target);
    if (!when) return;
    // Of two chips side by side, take the one under the middle, where the projectile is drawn.
    const bool under_middle = target.left <= path.hull().centre().x;
    if (!first || *when < first->when || (*when == first->when && under_middle)) {
      first = Impact{*when, column, row};
    }
  });
  return first;
}

bool Bunker::touches(Box area) const {
  bool found = false;
  for_each_chip_in(area, [&](int /*column*/, int /*row*/) { found = true; });
  return found;
}

void Bunker::blast(Impact impact, const Crater& crater) {
  const int block_column = impact.column / 2 * 2;
  int row = impact.row / 2 * 2 - crater_core_row;
  for (const unsigned mask : crater) {
    if (row >= 0 && row < rows) remove_chips(row, mask << block_column >> crater_core_column);
    ++row;
  }
}

void Bunker::wipe(Box area) {
  for_each_chip_in(area, [this](int column, int row) { remove_chips(row, 1U << column); });
}

int Bunker::health() const {
  return (count_chips(chips_) * 100 + intact_chips - 1) / intact_chips;
}

void Bunker::remove_chips(int row, unsigned mask) {
  chips_[static_cast<std::size_t>(row)] &= static_cast<std::uint16_t>(~mask);
}

} // namespace invaders::game
