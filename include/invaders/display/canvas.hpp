#pragma once

#include "invaders/display/damage.hpp"
#include "invaders/display/mosaic_cell.hpp"
#include "invaders/render/scene.hpp"

#include <span>
#include <vector>

namespace invaders::display {

/// A scene rasterized into cells. Only cells under changed items are painted again.
class Canvas {
public:
  void paint(const render::Scene& scene);

  [[nodiscard]] render::GridSize size() const { return size_; }
  [[nodiscard]] std::span<const render::Cell> row(int index) const;
  [[nodiscard]] std::span<const render::Cell> cells(render::Run run) const;

  /// For each row, the cells that the last `paint` may have changed.
  [[nodiscard]] std::span<const ColumnRange> repainted() const { return damage_.rows(); }

private:
  /// A cell while it is painted: a character, or else pixels.
  struct Draft {
    wchar_t glyph = 0;
    render::Colour colour = render::Colour::Sky; ///< Of the character.
    render::Urgency urgency = render::Urgency::Decoration;
    bool covered = false; ///< By the wide character on its left.
    render::Glyphs glyphs = render::Glyphs::Half;
    MosaicCell mosaic{};
    render::Cell::Marks marks{};
  };

  void paint_row(const render::Scene& scene, int row, ColumnRange range);
  void paint_pixels(const render::Bitmap& bitmap, const render::SceneItem& item, int row,
                    ColumnRange range);
  void paint_text(std::string_view text, const render::SceneItem& item);
  void tint(const render::SceneItem& item, int row, ColumnRange range);
  Draft& claim(int column, render::Urgency urgency);
  [[nodiscard]] render::Colour shown(render::Colour colour) const;
  [[nodiscard]] static render::Cell finish(const Draft& draft);

  render::GridSize size_;
  render::Look look_;
  std::vector<render::Cell> cells_;
  Damage damage_;
  std::vector<Draft> drafts_;
};

} // namespace invaders::display
