#pragma once

#include <optional>
#include <string>

namespace invaders::platform {

/// What terminfo says of a terminal.
struct Description {
  /// Nothing if this machine does not know the name.
  static std::optional<Description> find(const std::string& name);

  std::string name;
  int colours = 0;
  bool is_ansi = false; ///< In how it places its cursor.

  /// To the alternate screen and back, cursor and colours included.
  std::string greeting;
  std::string farewell;

  /// The modes that ncurses sets once and then relies on. Another program may have changed them.
  std::string plain_modes;

  /// The part that ncurses is to draw with, as a value for TERMINFO.
  std::string for_drawing;
};

} // namespace invaders::platform
