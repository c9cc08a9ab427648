#pragma once

#include "invaders/render/mosaic.hpp"

namespace invaders::display {

/// The pixels of a cell while it is painted. A terminal gives a cell only two colours.
class MosaicCell {
public:
  /// Where there are more colours, the higher rank stays.
  static constexpr std::uint8_t rank_of(render::Urgency urgency, bool accent) {
    return static_cast<std::uint8_t>(2 * static_cast<int>(urgency) + (accent ? 0 : 1));
  }

  /// `pixels` is a pattern, as `cell_for` takes it.
  void paint(unsigned pixels, render::Colour colour, std::uint8_t rank);

  /// Recolours those of `pixels` that are lit. An accent goes dark, so that eyes still show.
  void tint(unsigned pixels, render::Colour colour);

  [[nodiscard]] render::Cell finish(render::Glyphs glyphs) const;

private:
  struct Layer {
    std::uint8_t pixels = 0;
    render::Colour colour = render::Colour::Sky;
    std::uint8_t rank = 0;

    [[nodiscard]] int strength() const;
  };

  std::array<Layer, 3> layers_{}; ///< No pixel is in two. A fourth would join the weakest.
};

} // namespace invaders::display
