#pragma once

#include "invaders/base/time.hpp"
#include "invaders/display/canvas.hpp"

#include <span>
#include <vector>

namespace invaders::display {

/// Tracks what the terminal shows, and chooses which changed cells to send first.
class UpdateScheduler {
public:
  /// Call it when the terminal has been cleared.
  void reset(render::GridSize size);

  /// Has every cell sent again, as for a new palette.
  void repaint_all();

  /// The runs to draw now, in reading order, for about `budget_bytes`. Vital runs always go; the
  /// rest go by how long they have waited. What is returned counts as drawn. Call it after every
  /// painting of the canvas.
  std::span<const render::Run> catch_up(const Canvas& canvas, std::size_t budget_bytes,
                                        Instant now);

  /// Takes the real size of the last runs, to correct the next estimates.
  void calibrate(std::size_t actual_bytes);

  /// Whether something has waited so long that larger, fewer frames would serve better.
  [[nodiscard]] bool is_starving() const;

  [[nodiscard]] bool behind() const { return behind_; }

private:
  struct PendingRun {
    render::Run run;
    bool vital = false;
    Instant due;
    std::size_t cost = 0;
  };

  void find_pending(const Canvas& canvas, int row, ColumnRange range, Instant now);
  void keep_affordable(const Canvas& canvas, std::size_t budget_bytes, Instant now);
  [[nodiscard]] std::size_t index_of(render::Place place) const;

  render::GridSize size_;
  std::vector<render::Cell> shown_;
  std::vector<Instant> due_;           ///< For each cell; `Instant::max()` when it is right.
  std::vector<ColumnRange> unsettled_; ///< For each row, where cells were left for later.
  std::vector<PendingRun> pending_;
  std::vector<render::Run> runs_;
  std::size_t estimated_cost_ = 0;
  double bytes_per_cost_ = 1.3;
  Duration longest_wait_{}; ///< Of what the last frame left out.
  bool behind_ = false;
};

} // namespace invaders::display
