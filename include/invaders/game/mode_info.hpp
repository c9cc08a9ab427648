#pragma once

#include "invaders/game/rules.hpp"

#include <span>

namespace invaders::game {

enum class Starfield : std::uint8_t { None, Twinkling, Drifting, Falling, Rising };

struct Style {
  Starfield stars = Starfield::Twinkling;
  bool ship_leans = false;
  bool ship_fades = false;                 ///< When hit, instead of burning.
  bool colour_bands = false;               ///< A white picture under a red band and a green one.
  Length column_pitch = block_pitch.width; ///< Of its formations.
};

/// A line of a mode's help, of at most 42 columns: a sentence, or a row of a table with a `term`.
struct HelpLine {
  std::string_view text;
  std::string_view term{};
};

/// All that the rest of the program knows of a mode.
struct ModeInfo {
  std::string_view name;
  std::span<const Rules> revisions; ///< From revision 1 up.
  std::span<const HelpLine> help;
  Style style{};
  bool has_music = false;
  /// What a result shows in place of the level, if anything.
  std::string_view (*rank_for)(std::int64_t score) = nullptr;
};

const ModeInfo& info_of(Mode mode);

inline std::string_view name_of(Mode mode) {
  return info_of(mode).name;
}

} // namespace invaders::game
