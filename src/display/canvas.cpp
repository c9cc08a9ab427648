#include "invaders/display/canvas.hpp"

#include "invaders/base/pool.hpp"
#include "invaders/base/utf8.hpp"

#include <algorithm>
#include <cwchar>
#include <utility>

namespace invaders::display {
namespace {

using namespace render;

wchar_t nearest_ascii(wchar_t glyph) {
  constexpr std::wstring_view drawn = L"·─│┌┐└┘◄►▲←→█■";
  constexpr std::wstring_view plain = L".-|++++<>A<>#=";
  if (glyph < 0x80) return glyph;
  const std::size_t index = drawn.find(glyph);
  return index == std::wstring_view::npos ? L'?' : plain[index];
}

/// Joiners and variation selectors are left out: terminals disagree on the width that they give.
bool is_combining_mark(wchar_t character) {
  const bool changes_width =
      (character >= 0x200B && character <= 0x206F) || (character >= 0xFE00 && character <= 0xFE0F);
  return wcwidth(character) == 0 && !changes_width && character <= 0xFFFF;
}

/// The source pixels behind pixel `index` of `count`, as [first, end). When shrinking, each source
/// pixel is in exactly one range, so no last chip of a bunker goes unseen.
std::pair<int, int> source_range(int index, int count, int source_count) {
  if (count == source_count) return {index, index + 1};
  if (count > source_count) {
    const int nearest = (2 * index + 1) * source_count / (2 * count);
    return {nearest, nearest + 1};
  }
  const auto edge = [&](int at) { return (2 * at * source_count + count) / (2 * count); };
  return {edge(index), edge(index + 1)};
}

/// The bits of `bitmap` that lie behind row `y` of the pixels, when it is stretched over `area`.
Bitmap::Row bits_at(const Bitmap& bitmap, Rect area, int y) {
  Bitmap::Row bits = 0;
  if (y < area.y || y >= area.bottom()) return bits;
  for (auto [source, end] = source_range(y - area.y, area.height, bitmap.height); source < end;
       ++source)
    bits |= bitmap.row(source);
  return bits;
}

} // namespace

std::span<const Cell> Canvas::row(int index) const {
  return cells({{0, index}, size_.columns});
}

std::span<const Cell> Canvas::cells(Run run) const {
  return {cells_.begin() + std::ptrdiff_t{run.start.row} * size_.columns + run.start.column,
          static_cast<std::size_t>(run.length)};
}

void Canvas::paint(const Scene& scene) {
  size_ = scene.size();
  look_ = scene.look();
  cells_.resize(static_cast<std::size_t>(size_.rows) * static_cast<std::size_t>(size_.columns));
  drafts_.resize(static_cast<std::size_t>(size_.columns));
  damage_.compare(scene);
  int row = 0;
  for (const ColumnRange range : damage_.rows()) {
    if (!range.is_empty()) paint_row(scene, row, range);
    ++row;
  }
}

void Canvas::paint_row(const Scene& scene, int row, ColumnRange range) {
  // An item next to the range counts, because it may break a wide character that is half inside.
  const ColumnRange near{std::max(0, range.first - 1), std::min(size_.columns, range.end + 1)};
  std::ranges::fill(drafts_, Draft{});
  for (const SceneItem& item : scene.items()) {
    const Rect& cells = item.cells;
    if (row < cells.y || row >= cells.bottom() || cells.x >= near.end ||
        cells.right() <= near.first)
      continue;
    if (item.kind == SceneItem::Kind::Text) {
      paint_text(scene.text_of(item), item);
    } else if (item.kind == SceneItem::Kind::Tint) {
      tint(item, row, range);
    } else {
      paint_pixels(scene.bitmap_of(item), item, row, near);
    }
  }
  std::transform(drafts_.begin() + range.first, drafts_.begin() + range.end,
                 cells_.begin() + std::ptrdiff_t{row} * size_.columns + range.first, finish);
}

Canvas::Draft& Canvas::claim(int column, Urgency urgency) {
  const auto index = static_cast<std::size_t>(column);
  Draft& draft = drafts_[index];
  // Half of a wide character cannot be shown.
  if (draft.covered) drafts_[index - 1] = {};
  if (draft.glyph != 0 && index + 1 < drafts_.size() && drafts_[index + 1].covered) {
    drafts_[index + 1] = {};
  }
  if (draft.glyph != 0 || draft.covered) draft = {};
  draft.urgency = std::max(draft.urgency, urgency);
  return draft;
}

void Canvas::paint_pixels(const Bitmap& bitmap, const SceneItem& item, int row, ColumnRange range) {
  const Rect& area = item.area;
  const CellGeometry cell = geometry_of(item.glyphs);
  Pool<Bitmap::Row, 4> lines;
  for (int y = 0; y < cell.height; ++y)
    lines.add(bits_at(bitmap, area, row * cell.height + y));

  const std::uint8_t rank =
      MosaicCell::rank_of(item.ink.urgency, item.kind == SceneItem::Kind::Accent);
  const int end_column = std::min(range.end, item.cells.right());
  for (int column = std::max(range.first, item.cells.x); column < end_column; ++column) {
    unsigned pixels = 0;
    const int left = column * cell.width;
    for (int x = std::max(left, area.x); x < std::min(left + cell.width, area.right()); ++x) {
      const auto [first, end] = source_range(x - area.x, area.width, bitmap.width);
      const Bitmap::Row sources = (Bitmap::Row{1} << end) - (Bitmap::Row{1} << first);
      unsigned pixel = 1U << (x - left);
      for (const Bitmap::Row line : lines) {
        pixels |= (line & sources) != 0 ? pixel : 0;
        pixel <<= cell.width;
      }
    }
    if (pixels == 0) continue;
    Draft& draft = claim(column, item.ink.urgency);
    if (std::exchange(draft.glyphs, item.glyphs) != item.glyphs) draft.mosaic = {};
    draft.mosaic.paint(pixels, shown(item.ink.colour), rank);
  }
}

void Canvas::paint_text(std::string_view text, const SceneItem& item) {
  const bool ascii = look_.glyphs == Glyphs::Ascii;
  int column = item.cells.x;
  std::span<char16_t> free_marks;
  for (const wchar_t character : to_wide(text)) {
    const int width = wcwidth(character);
    if (width > 0) free_marks = {};
    if (width > 0 && column >= 0 && column + width <= size_.columns) {
      Draft& draft = claim(column, item.ink.urgency);
      if (width == 2) claim(column + 1, item.ink.urgency) = {.covered = !ascii};
      draft.glyph = ascii ? nearest_ascii(character) : character;
      draft.colour = shown(item.ink.colour);
      if (!ascii) free_marks = draft.marks;
    } else if (!free_marks.empty() && is_combining_mark(character)) {
      free_marks.front() = static_cast<char16_t>(character);
      free_marks = free_marks.subspan(1);
    }
    column += width;
  }
}

void Canvas::tint(const SceneItem& item, int row, ColumnRange range) {
  const int height = geometry_of(item.glyphs).height;
  const int first = std::max(0, item.area.y - row * height);
  const int end = std::min(height, item.area.bottom() - row * height);
  for (Draft& draft : std::span{drafts_.begin() + range.first, drafts_.begin() + range.end}) {
    if (first == 0 && draft.colour != Colour::Sky) draft.colour = shown(item.ink.colour);
    const CellGeometry cell = geometry_of(draft.glyphs);
    const auto above = [&](int y) { return (1U << y * cell.height / height * cell.width) - 1; };
    draft.mosaic.tint(above(end) - above(first), shown(item.ink.colour));
  }
}

Colour Canvas::shown(Colour colour) const {
  return look_.colour || colour == Colour::Sky ? colour : Colour::White;
}

Cell Canvas::finish(const Draft& draft) {
  if (draft.covered) return {.glyph = Cell::continuation};
  Cell cell = draft.glyph == 0 ? draft.mosaic.finish(draft.glyphs) : Cell{};
  if (draft.glyph > L' ' && draft.colour != Colour::Sky)
    cell = {.glyph = draft.glyph, .foreground = draft.colour, .marks = draft.marks};
  cell.urgency = draft.urgency;
  return cell;
}

} // namespace invaders::display
