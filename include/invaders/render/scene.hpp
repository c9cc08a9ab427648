#pragma once

#include "invaders/render/bitmap.hpp"
#include "invaders/render/cell.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace invaders::render {

struct SceneItem {
  enum class Kind : std::uint8_t {
    Pixels, ///< A bitmap stretched over `area`.
    Text,   ///< A line. Its width is its length in bytes, which its columns never exceed.
    Tint,   ///< A new colour for all that lies under it.
  };

  Kind kind = Kind::Pixels;
  Ink ink;
  Rect area;
  std::uint32_t content = 0;     ///< Where the scene keeps its bitmap or its text.
  std::uint64_t fingerprint = 0; ///< Of that content.

  [[nodiscard]] bool looks_like(const SceneItem& other) const {
    return area == other.area && fingerprint == other.fingerprint && ink == other.ink &&
           kind == other.kind;
  }
};

/// A frame as a list of items, back to front. It is cheap to build at any terminal size.
class Scene {
public:
  void begin(GridSize size, Look look);

  void bitmap(const Bitmap& picture, Rect area, Ink ink);
  void fill(Rect area, Ink ink) { bitmap(solid, area, ink); }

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
  [[nodiscard]] std::span<const SceneItem> items() const { return items_; }
  [[nodiscard]] const Bitmap& bitmap_of(const SceneItem& item) const {
    return bitmaps_[item.content];
  }
  [[nodiscard]] std::string_view text_of(const SceneItem& item) const {
    return std::string_view{text_}.substr(item.content, static_cast<std::size_t>(item.area.width));
  }

private:
  struct Button {
    Run run;
    std::size_t item;
  };

  GridSize size_;
  Look look_;
  std::vector<SceneItem> items_;
  std::vector<Bitmap> bitmaps_;
  std::string text_;
  std::vector<Button> buttons_;
};

} // namespace invaders::render
