#pragma once

#include "invaders/render/bitmap.hpp"
#include "invaders/render/mosaic.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace invaders::render {

struct SceneItem {
  enum class Kind : std::uint8_t {
    Pixels, ///< A bitmap stretched over `area`.
    Accent, ///< The same, but left out where its colour cannot be shown.
    Text,   ///< A line. Its width is its length in bytes, which its columns never exceed.
    Tint,   ///< A new colour for all that lies under it.
  };

  Kind kind = Kind::Pixels;
  Ink ink;
  Glyphs glyphs = Glyphs::Half;
  Rect area; ///< In the pixels of `glyphs`.
  Rect cells;
  std::uint32_t content = 0;     ///< Where the scene keeps its bitmap or its text.
  std::uint64_t fingerprint = 0; ///< Of that content.

  [[nodiscard]] bool looks_like(const SceneItem& other) const {
    return area == other.area && fingerprint == other.fingerprint && ink == other.ink &&
           kind == other.kind && glyphs == other.glyphs;
  }
};

/// A frame as a list of items, back to front. It is cheap to build at any terminal size. Areas are
/// in the pixels of the look's glyphs, unless they are called cells.
class Scene {
public:
  void begin(GridSize size, Look look);

  /// With other `glyphs`, `area` is in their pixels, and it hides the whole of each cell that it
  /// marks.
  void bitmap(const Bitmap& picture, Rect area, Ink ink, std::optional<Glyphs> glyphs = {});
  /// Left out in ASCII, without colour, and after `hide_accents`.
  void accent(const Bitmap& picture, Rect area, Ink ink);
  void hide_accents() { shows_accents_ = false; }
  void fill(Rect area, Ink ink) { bitmap(solid, area, ink); }
  void erase_cells(Rect cells) { fill(geometry().pixels_of(cells), {Colour::Sky}); }

  /// Recolours what has been drawn so far in a band of pixels.
  void tint(int from_y, int until_y, Colour colour);

  /// UTF-8. It hides what lies under it, spaces too.
  void text(Place place, std::string_view words, Ink ink);
  void centred_text(int row, std::string_view words, Ink ink);

  /// Makes a run of cells answer to a tap, as item `item` of the screen's menu.
  void button(Run run, std::size_t item);
  [[nodiscard]] std::optional<std::size_t> button_at(Place place) const;

  [[nodiscard]] GridSize size() const { return size_; }
  [[nodiscard]] Look look() const { return look_; }
  [[nodiscard]] CellGeometry geometry() const { return geometry_of(look_.glyphs); }
  [[nodiscard]] std::span<const SceneItem> items() const { return items_; }
  [[nodiscard]] const Bitmap& bitmap_of(const SceneItem& item) const {
    return bitmaps_[item.content];
  }
  [[nodiscard]] std::string_view text_of(const SceneItem& item) const {
    return std::string_view{text_}.substr(item.content, static_cast<std::size_t>(item.cells.width));
  }

private:
  struct Button {
    Run run;
    std::size_t item;
  };

  [[nodiscard]] bool shows(Ink ink) const {
    return look_.decorated || ink.urgency != Urgency::Decoration;
  }
  void add_bitmap(SceneItem::Kind kind, const Bitmap& picture, Rect area, Ink ink, Glyphs glyphs);

  GridSize size_;
  Look look_;
  bool shows_accents_ = true;
  std::vector<SceneItem> items_;
  std::vector<Bitmap> bitmaps_;
  std::string text_;
  std::vector<Button> buttons_;
};

} // namespace invaders::render
