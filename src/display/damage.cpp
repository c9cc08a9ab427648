#include "invaders/display/damage.hpp"

namespace invaders::display {
namespace {

using namespace render;

/// How far ahead a matching item is looked for. A missed match only costs a repaint.
constexpr std::ptrdiff_t longest_search = 64;

} // namespace

void Damage::compare(const Scene& scene) {
  const bool all_new = scene.size() != size_ || scene.look() != look_;
  size_ = scene.size();
  look_ = scene.look();
  rows_.assign(static_cast<std::size_t>(size_.rows),
               all_new ? ColumnRange{0, size_.columns} : ColumnRange{});

  // Items that both scenes have, in the same order, change nothing.
  auto old = last_items_.cbegin();
  const auto drop_old_until = [&](auto end) {
    for (; old != end; ++old)
      add(*old);
  };
  for (const SceneItem& item : scene.items()) {
    const auto end = old + std::min(longest_search, last_items_.cend() - old);
    const auto same =
        std::find_if(old, end, [&](const SceneItem& each) { return each.looks_like(item); });
    if (same == end) {
      add(item);
    } else {
      drop_old_until(same);
      ++old;
    }
  }
  drop_old_until(last_items_.cend());
  last_items_.assign_range(scene.items());
}

void Damage::add(const SceneItem& item) {
  const Rect& cells = item.cells;
  // A column more each way, where the other half of a wide character may lie.
  const ColumnRange columns{std::max(0, cells.x - 1), std::min(size_.columns, cells.right() + 1)};
  if (columns.is_empty()) return;
  for (int row = std::max(0, cells.y); row < std::min(size_.rows, cells.bottom()); ++row)
    rows_[static_cast<std::size_t>(row)].join(columns);
}

} // namespace invaders::display
