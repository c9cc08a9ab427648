#pragma once

#include "invaders/render/scene.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace invaders::display {

/// The columns of a row from `first` up to `end`, which is not one of them.
struct ColumnRange {
  int first = std::numeric_limits<int>::max();
  int end = 0;

  [[nodiscard]] constexpr bool is_empty() const { return first >= end; }

  /// Grows to cover `other` and the columns between.
  constexpr void join(ColumnRange other) {
    first = std::min(first, other.first);
    end = std::max(end, other.end);
  }
};

/// Finds where a scene may look different from the one before, so that the cost of a frame follows
/// what moved and not the number of cells.
class Damage {
public:
  void compare(const render::Scene& scene);

  [[nodiscard]] std::span<const ColumnRange> rows() const { return rows_; }

private:
  void add(const render::SceneItem& item);

  render::GridSize size_;
  render::Look look_;
  std::vector<render::SceneItem> last_items_;
  std::vector<ColumnRange> rows_;
};

} // namespace invaders::display
