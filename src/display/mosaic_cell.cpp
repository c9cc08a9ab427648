#include "invaders/display/mosaic_cell.hpp"

#include <algorithm>
#include <bit>

namespace invaders::display {

using namespace render;

int MosaicCell::Layer::strength() const {
  return pixels == 0 ? 0 : 16 * rank + std::popcount(pixels);
}

void MosaicCell::paint(unsigned pixels, Colour colour, std::uint8_t rank) {
  Layer* chosen = nullptr;
  for (Layer& layer : layers_) {
    layer.pixels &= static_cast<std::uint8_t>(~pixels);
    if (layer.colour == colour && layer.rank == rank) chosen = &layer;
  }
  if (colour == Colour::Sky) return;
  if (chosen == nullptr) chosen = std::ranges::min_element(layers_, {}, &Layer::strength);
  *chosen = {static_cast<std::uint8_t>(chosen->pixels | pixels), colour, rank};
}

void MosaicCell::tint(unsigned pixels, Colour colour) {
  unsigned body = 0;
  for (const Layer& layer : layers_)
    body |= layer.rank % 2 == 1 ? layer.pixels : 0U;
  paint(pixels, Colour::Sky, 0);
  if ((body & pixels) != 0) paint(body & pixels, colour, rank_of(Urgency::Scenery, false));
}

// The sky stays the background wherever it shows, which saves a third of the bytes.
Cell MosaicCell::finish(Glyphs glyphs) const {
  const Layer& front = *std::ranges::max_element(layers_, {}, &Layer::strength);
  if (front.pixels == 0) return {};
  unsigned lit = 0;
  unsigned in_front_colour = 0;
  unsigned of_front_rank = 0;
  Layer back;
  for (const Layer& layer : layers_) {
    lit |= layer.pixels;
    if (layer.rank == front.rank) of_front_rank |= layer.pixels;
    if (layer.colour == front.colour) {
      in_front_colour |= layer.pixels;
    } else if (layer.strength() > back.strength()) {
      back = layer;
    }
  }
  if (glyphs == Glyphs::Ascii) return cell_for(glyphs, lit, front.colour);
  if (std::popcount(lit) == geometry_of(glyphs).pixel_count())
    return cell_for(glyphs, in_front_colour, front.colour, back.colour);
  // An eye matters more than a few pixels of the outline.
  const int dark = geometry_of(glyphs).pixel_count() - std::popcount(lit);
  if (back.pixels != 0 && back.rank + 1 == front.rank && back.rank % 2 == 0 &&
      dark < geometry_of(glyphs).height)
    return cell_for(glyphs, back.pixels, back.colour, front.colour);
  // Lesser things go dark instead of changing colour, so that a shot keeps its shape.
  return cell_for(glyphs, in_front_colour | of_front_rank, front.colour);
}

} // namespace invaders::display
