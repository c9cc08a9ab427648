#pragma once

#include <string>

namespace invaders::platform {

struct Terminfo {
  /// The entry that is used for a TERM that this machine does not know.
  static constexpr const char* common_terminal = "xterm-256color";

  /// The description to draw with for a value of TERM. Throws unless the terminal places its cursor
  /// in the ANSI way, which all else here assumes.
  static Terminfo choose(const std::string& term, bool insist_on_colour);

  std::string name;
  int colours = 0;

  /// What TERM itself promises. It is less than `colours` for a name such as "xterm", whose
  /// 256-colour variant is loaded in case the terminal proves to have them.
  int promised_colours = 0;

  /// To the alternate screen and back, cursor and colours included.
  std::string setup_bytes;
  std::string restore_bytes;

  /// The modes that ncurses sets once and then relies on. Another program may have changed them.
  std::string plain_modes;
};

} // namespace invaders::platform
