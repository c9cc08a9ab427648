#pragma once

#include "invaders/base/text.hpp"
#include "invaders/base/time.hpp"
#include "invaders/base/utf8.hpp"
#include "invaders/render/panel.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::screens {

/// Messages for the player. None is dropped before it has been on the screen.
class Notices {
public:
  /// In play, they show for this long.
  static constexpr std::chrono::seconds time_shown{8};

  void add(const std::string& line, Instant now) {
    text_ = unseen().empty() ? line : text_ + '\n' + line;
    until_ = now + time_shown;
    seen_ = false;
  }

  /// For a screen of that size. They then count as seen.
  std::vector<render::Line> show(render::GridSize size) {
    seen_ = true;
    std::vector<render::Line> shown;
    for (Lines lines{text_}; const auto line = lines.next();)
      shown.push_back({clipped(*line, std::max(size.columns, render::roomy_grid.columns) - 2),
                       render::Colour::Orange});
    return is_compact(size) ? fitted_lines(shown, size) : shown;
  }

  /// Under the HUD.
  void draw(render::Scene& scene) {
    int row = first_free_row(scene.size());
    for (const render::Line& line : show(scene.size()))
      scene.centred_text(row++, " " + line.text + " ", {line.colour});
  }

  void drop_seen() {
    if (seen_) text_.clear();
  }

  void drop_old(Instant now) {
    if (now >= until_) drop_seen();
  }

  [[nodiscard]] std::string unseen() const { return seen_ ? "" : text_; }

private:
  std::string text_;
  Instant until_;
  bool seen_ = false;
};

} // namespace invaders::screens
