#pragma once

#include "invaders/render/mosaic.hpp"

#include <string>

namespace invaders::display {

/// Who a terminal says that it is. TERM cannot tell, because most terminals claim to be xterm.
struct TerminalIdentity {
  std::string name{};       ///< The answer to CSI > q, such as "kitty(0.41.1)".
  std::string attributes{}; ///< To CSI c.
  std::string model{};      ///< To CSI > c: a type, a version and more.
  std::string unit_id{};    ///< To CSI = c.

  /// Before 0.76, VTE has no name, and only its unit id tells it from a real VT525.
  [[nodiscard]] bool needs_unit_id() const;

  /// The finest glyphs that it draws by itself, whatever the font. A missing glyph still moves the
  /// cursor, so no probe can tell, and only a list is safe.
  [[nodiscard]] render::Glyphs finest_glyphs() const;

  /// A word that is the same for every version of one terminal; empty if it has said nothing.
  [[nodiscard]] std::string kind() const;
};

/// The letters and digits of a terminal's name or answer, up to its version, for a settings file.
std::string kind_of(std::string_view words);

} // namespace invaders::display
