#pragma once

#include "invaders/render/damage.hpp"
#include "invaders/render/scene.hpp"

#include <span>
#include <vector>

namespace invaders::render {

/// The cells that a scene comes to. Only those under marks that have changed are painted again.
class Canvas {
public:
  void paint(const Scene& scene);

  [[nodiscard]] GridSize size() const { return size_; }
  [[nodiscard]] std::span<const Cell> row(int index) const;
  [[nodiscard]] std::span<const Cell> cells(Run run) const;

  /// For each row, the cells that the last `paint` may have changed.
  [[nodiscard]] std::span<const Stretch> repainted() const { return damage_.rows(); }

private:
  /// A cell in the making: a character in colour `upper`, or else two pixels.
  struct Draft {
    wchar_t glyph = 0;
    Colour upper = Colour::Sky;
    Colour lower = Colour::Sky;
    Urgency urgency = Urgency::Decoration;
    bool covered = false; ///< By the wide character on its left.
    Cell::Marks marks{};
  };

  void paint_row(const Scene& scene, int row, Stretch stretch);
  void paint_pixels(const Bitmap& bitmap, const Mark& mark, int y);
  void paint_text(std::string_view text, const Mark& mark);
  void tint(Colour colour, int y, Stretch stretch);
  Draft& claim(int column, Urgency urgency);
  [[nodiscard]] Colour shown(Colour colour) const;
  [[nodiscard]] Cell finish(const Draft& draft) const;

  GridSize size_;
  Look look_;
  std::vector<Cell> cells_;
  Damage damage_;
  std::vector<Draft> drafts_;
};

} // namespace invaders::render
