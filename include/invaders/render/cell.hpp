#pragma once

#include <array>
#include <cstdint>

namespace invaders::render {

enum class Colour : std::uint8_t {
  Sky,
  White,
  Grey,
  Dim,
  Red,
  Orange,
  Yellow,
  Green,
  Cyan,
  Blue,
  Magenta,
  Violet,
};

inline constexpr int colour_count = static_cast<int>(Colour::Violet) + 1;

/// What a slow link sends first: vital things, then scenery, then decoration.
enum class Urgency : std::uint8_t { Decoration, Scenery, Vital };

struct Ink {
  Colour colour = Colour::White;
  Urgency urgency = Urgency::Scenery;

  friend constexpr bool operator==(Ink, Ink) = default;
};

struct Cell {
  /// Stands in the second cell of a character that is two wide.
  static constexpr wchar_t continuation = 0;

  /// ncurses keeps this many combining marks on one character.
  static constexpr std::size_t most_marks = 4;
  using Marks = std::array<char16_t, most_marks>;

  wchar_t glyph = L' ';
  Colour foreground = Colour::Sky;
  Colour background = Colour::Sky;
  Urgency urgency = Urgency::Decoration;
  bool reversed = false; ///< The colours change places. The sky may be no colour that ink can have.
  Marks marks{};         ///< The combining marks on the glyph, and then zeros.

  [[nodiscard]] constexpr bool looks_like(const Cell& other) const {
    return glyph == other.glyph && foreground == other.foreground &&
           background == other.background && reversed == other.reversed && marks == other.marks;
  }
};

struct GridSize {
  int columns = 0;
  int rows = 0;

  friend constexpr bool operator==(GridSize, GridSize) = default;
};

struct Place {
  int column = 0;
  int row = 0;
};

struct Run {
  /// The longest run that is sent as a unit: small beside a slow link's budget.
  static constexpr int longest = 40;
  Place start;
  int length = 0;
};

/// In cells or in pixels, as its name says.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }

  friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace invaders::render
