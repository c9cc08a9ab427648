#include "invaders/display/canvas.hpp"

#include "invaders/base/utf8.hpp"

#include <cwchar>

namespace invaders::display {
namespace {

using namespace render;

struct PixelGlyphs {
  wchar_t upper;
  wchar_t lower;
  wchar_t both;
};

constexpr PixelGlyphs block_glyphs{L'▀', L'▄', L'█'};
constexpr PixelGlyphs ascii_glyphs{L'"', L'o', L'#'};

wchar_t nearest_ascii(wchar_t glyph) {
  constexpr std::wstring_view drawn = L"·─│┌┐└┘◄►▲←→█▀";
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
  std::fill(drafts_.begin(), drafts_.end(), Draft{});
  for (const SceneItem& item : scene.items()) {
    const Rect& area = item.area;
    if (area.x >= near.end || area.x + area.width <= near.first) continue;
    const int first = std::max(2 * row, area.y);
    const int end = std::min(2 * row + 2, area.y + area.height);
    if (first >= end) continue;
    if (item.kind == SceneItem::Kind::Text) paint_text(scene.text_of(item), item);
    for (int y = first; y < end; ++y) {
      if (item.kind == SceneItem::Kind::Pixels) paint_pixels(scene.bitmap_of(item), item, y);
      if (item.kind == SceneItem::Kind::Tint) tint(item.ink.colour, y, range);
    }
  }
  std::transform(drafts_.begin() + range.first, drafts_.begin() + range.end,
                 cells_.begin() + std::ptrdiff_t{row} * size_.columns + range.first,
                 [this](const Draft& draft) { return finish(draft); });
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

void Canvas::paint_pixels(const Bitmap& bitmap, const SceneItem& item, int y) {
  const Rect& area = item.area;
  std::uint64_t bits = 0;
  for (auto [source, end] = source_range(y - area.y, area.height, bitmap.height); source < end;
       ++source)
    bits |= bitmap.row(source);

  const Colour colour = shown(item.ink.colour);
  const int end_x = std::min(size_.columns, area.x + area.width);
  for (int x = std::max(0, area.x); x < end_x; ++x) {
    const auto [first, end] = source_range(x - area.x, area.width, bitmap.width);
    if ((bits & ((std::uint64_t{1} << end) - 1)) >> first == 0) continue;
    Draft& draft = claim(x, item.ink.urgency);
    (y % 2 == 0 ? draft.upper : draft.lower) = colour;
  }
}

void Canvas::paint_text(std::string_view text, const SceneItem& item) {
  const bool ascii = look_.glyphs == Glyphs::Ascii;
  int column = item.area.x;
  std::span<char16_t> free_marks;
  for (const wchar_t character : to_wide(text)) {
    const int width = wcwidth(character);
    if (width > 0) free_marks = {};
    if (width > 0 && column >= 0 && column + width <= size_.columns) {
      Draft& draft = claim(column, item.ink.urgency);
      if (width == 2) claim(column + 1, item.ink.urgency) = {.covered = !ascii};
      draft.glyph = ascii ? nearest_ascii(character) : character;
      draft.upper = shown(item.ink.colour);
      if (!ascii) free_marks = draft.marks;
    } else if (!free_marks.empty() && is_combining_mark(character)) {
      free_marks.front() = static_cast<char16_t>(character);
      free_marks = free_marks.subspan(1);
    }
    column += width;
  }
}

void Canvas::tint(Colour colour, int y, ColumnRange range) {
  for (Draft& draft : std::span{drafts_.begin() + range.first, drafts_.begin() + range.end}) {
    Colour& pixel = y % 2 == 0 ? draft.upper : draft.lower;
    if (pixel != Colour::Sky) pixel = shown(colour);
  }
}

Colour Canvas::shown(Colour colour) const {
  return look_.colour || colour == Colour::Sky ? colour : Colour::White;
}

// Of the ways to show two pixels, this picks the one that leaves the background alone if it can,
// which saves a third of the bytes.
Cell Canvas::finish(const Draft& draft) const {
  using enum Colour;
  if (draft.covered) return {.glyph = Cell::continuation};
  if (draft.glyph == L' ' || (draft.upper == Sky && draft.lower == Sky)) {
    return {.urgency = draft.urgency};
  }
  if (draft.glyph != 0) return {draft.glyph, draft.upper, Sky, draft.urgency, draft.marks};

  const bool ascii = look_.glyphs == Glyphs::Ascii;
  const PixelGlyphs& glyphs = ascii ? ascii_glyphs : block_glyphs;
  if (draft.lower == Sky) return {glyphs.upper, draft.upper, Sky, draft.urgency};
  if (draft.upper == Sky) return {glyphs.lower, draft.lower, Sky, draft.urgency};
  if (draft.upper == draft.lower || ascii) return {glyphs.both, draft.upper, Sky, draft.urgency};
  return {glyphs.upper, draft.upper, draft.lower, draft.urgency};
}

} // namespace invaders::display
