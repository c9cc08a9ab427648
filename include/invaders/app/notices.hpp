#pragma once

#include "invaders/game/time.hpp"

#include <chrono>
#include <string>

namespace invaders::app {

/// Lines for the player. None is dropped before it has been on the screen.
class Notices {
public:
  /// In play, they show for this long.
  static constexpr std::chrono::seconds time_shown{8};

  void add(const std::string& line, Instant now) {
    lines_ = unseen().empty() ? line : lines_ + '\n' + line;
    until_ = now + time_shown;
    seen_ = false;
  }

  /// For drawing, after which they count as seen.
  const std::string& show() {
    seen_ = true;
    return lines_;
  }

  void drop_seen() {
    if (seen_) lines_.clear();
  }

  void drop_old(Instant now) {
    if (now >= until_) drop_seen();
  }

  [[nodiscard]] std::string unseen() const { return seen_ ? "" : lines_; }

private:
  std::string lines_;
  Instant until_;
  bool seen_ = false;
};

} // namespace invaders::app
