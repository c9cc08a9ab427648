#include "invaders/display/update_scheduler.hpp"

#include <algorithm>
#include <utility>

namespace invaders::display {
namespace {

using namespace render;
using namespace std::chrono_literals;

/// Writing over a gap this short is cheaper than moving the cursor across it.
constexpr int longest_gap = 4;

constexpr std::size_t cursor_move_cost = 7;
constexpr std::size_t colour_change_cost = 6;
constexpr std::size_t erase_cost = 12; ///< For a run of blanks, however long.

constexpr Duration decoration_can_wait = 100ms;
/// Erasing is cheap, and a ghost misleads, so it goes ahead of older changes.
constexpr Duration erasing_lead = 450ms;
constexpr Duration starving_after = 250ms;
/// Beyond this, cells of different ages are not joined, so that the bytes go to the oldest.
constexpr Duration overloaded_after = 450ms;

std::size_t utf8_length(wchar_t glyph) {
  if (glyph < 0x80) return 1;
  return glyph <= 0xFFFF ? 3 : 4;
}

bool are_blank(std::span<const Cell> cells) {
  return std::ranges::all_of(cells, [](const Cell& cell) { return cell.glyph == L' '; });
}

std::size_t cost_of(std::span<const Cell> cells) {
  std::size_t cost = cursor_move_cost;
  if (are_blank(cells)) return cost + std::min(cells.size(), erase_cost);
  Colour colour = Colour::Sky;
  for (const Cell& cell : cells) {
    cost += utf8_length(cell.glyph);
    if (cell.foreground == Colour::Sky || cell.foreground == colour) continue;
    colour = cell.foreground;
    cost += colour_change_cost;
  }
  return cost;
}

} // namespace

void UpdateScheduler::reset(GridSize size) {
  size_ = size;
  shown_.assign(index_of({0, size.rows}), {});
  due_.assign(shown_.size(), Instant::max());
  unsettled_.assign(static_cast<std::size_t>(size.rows), {0, size.columns});
}

void UpdateScheduler::repaint_all() {
  reset(size_);
  std::ranges::fill(shown_, Cell{.glyph = L'\n'});
}

std::size_t UpdateScheduler::index_of(Place place) const {
  const int index = place.row * size_.columns + place.column;
  return static_cast<std::size_t>(index);
}

void UpdateScheduler::find_pending(const Canvas& canvas, int row, ColumnRange range, Instant now) {
  const std::span<const Cell> wanted = canvas.row(row);
  const bool overloaded = longest_wait_ > overloaded_after;
  const std::size_t first_pending = pending_.size();
  const std::size_t row_start = index_of({0, row});
  for (int column = range.first; column < range.end; ++column) {
    const auto x = static_cast<std::size_t>(column);
    Cell& shown = shown_[row_start + x];
    Instant& due = due_[row_start + x];
    if (shown.looks_like(wanted[x])) {
      shown.urgency = wanted[x].urgency;
      due = Instant::max();
      continue;
    }
    // Erasing a bomb is as urgent as drawing one.
    const Urgency urgency = std::max(shown.urgency, wanted[x].urgency);
    const bool vital = urgency == Urgency::Vital;
    due = std::min(due, urgency == Urgency::Decoration ? now + decoration_can_wait : now);

    PendingRun* last = pending_.size() > first_pending ? &pending_.back() : nullptr;
    const int length = last != nullptr ? column - last->run.start.column + 1 : 0;
    if (last != nullptr && last->vital == vital && length <= Run::longest &&
        length - last->run.length - 1 <= (overloaded && due != last->due ? 0 : longest_gap)) {
      last->run.length = length;
      last->due = std::min(last->due, due);
    } else {
      pending_.push_back({{{column, row}, 1}, vital, due});
    }
  }
}

void UpdateScheduler::keep_affordable(const Canvas& canvas, std::size_t budget_bytes, Instant now) {
  const auto budget = static_cast<std::size_t>(static_cast<double>(budget_bytes) / bytes_per_cost_);
  // The rest always gets a share, or on the slowest links the bombs would starve the aliens. A
  // starving frame's budget is three times as large, and must not be overdrawn by as much.
  const std::size_t least_for_rest = budget / (is_starving() ? 6 : 2);
  behind_ = false;
  longest_wait_ = {};
  std::size_t vital_cost = 0;
  std::size_t total_cost = 0;
  for (const PendingRun& pending : pending_) {
    total_cost += pending.cost;
    if (pending.vital) vital_cost += pending.cost;
  }
  if (total_cost <= budget) return;

  for (PendingRun& pending : pending_) {
    if (are_blank(canvas.cells(pending.run))) pending.due -= erasing_lead;
  }
  std::ranges::stable_sort(pending_, [](const PendingRun& a, const PendingRun& b) {
    return std::pair{!a.vital, a.due} < std::pair{!b.vital, b.due};
  });
  const std::size_t limit = std::max(budget, vital_cost + least_for_rest);
  auto kept_end = pending_.begin();
  for (std::size_t spent = 0;
       kept_end != pending_.end() && (spent <= vital_cost || spent + kept_end->cost < limit);
       ++kept_end)
    spent += kept_end->cost;
  for (auto left = kept_end; left != pending_.end(); ++left) {
    const auto [start, length] = left->run;
    unsettled_[static_cast<std::size_t>(start.row)].join({start.column, start.column + length});
    behind_ = true;
    longest_wait_ = std::max(longest_wait_, now - left->due);
  }
  pending_.erase(kept_end, pending_.end());
  std::ranges::sort(pending_, [this](const PendingRun& a, const PendingRun& b) {
    return index_of(a.run.start) < index_of(b.run.start);
  });
}

std::span<const Run> UpdateScheduler::catch_up(const Canvas& canvas, std::size_t budget_bytes,
                                               Instant now) {
  pending_.clear();
  for (int row = 0; row < size_.rows; ++row) {
    ColumnRange range = std::exchange(unsettled_[static_cast<std::size_t>(row)], {});
    range.join(canvas.repainted()[static_cast<std::size_t>(row)]);
    if (!range.is_empty()) find_pending(canvas, row, range, now);
  }
  for (PendingRun& pending : pending_)
    pending.cost = cost_of(canvas.cells(pending.run));
  keep_affordable(canvas, budget_bytes, now);

  runs_.clear();
  estimated_cost_ = 0;
  for (const PendingRun& pending : pending_) {
    const std::span<const Cell> cells = canvas.cells(pending.run);
    const std::size_t start = index_of(pending.run.start);
    std::ranges::copy(cells, &shown_[start]);
    std::fill_n(&due_[start], cells.size(), Instant::max());
    estimated_cost_ += pending.cost;
    runs_.push_back(pending.run);
  }
  return runs_;
}

bool UpdateScheduler::is_starving() const {
  return longest_wait_ > starving_after;
}

void UpdateScheduler::calibrate(std::size_t actual_bytes) {
  constexpr std::size_t significant_cost = 150;
  if (estimated_cost_ < significant_cost) return;
  const double ratio = static_cast<double>(actual_bytes) / static_cast<double>(estimated_cost_);
  bytes_per_cost_ += (std::clamp(ratio, 0.8, 4.0) - bytes_per_cost_) / 4;
}

} // namespace invaders::display
