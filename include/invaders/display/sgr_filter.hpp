#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace invaders::display {

/// How a block is kept apart from its neighbours. xterm draws consecutive characters of one colour
/// as one string, and clips only at its ends. A scalable font's blocks are wider than their cells,
/// so inside the string they leave slivers that stay when the block is erased.
enum class Separation : std::uint8_t {
  None,
  Nul,    ///< A NUL ends the string, and is otherwise ignored.
  Colour, ///< Through tmux, which drops a NUL: blanks keep a colour of their own.
};

/// Takes the needless colour changes out of what ncurses writes. It sets both colours at every
/// change and resets them after every frame, which is a third of the bytes on a painted sky. Here a
/// change waits for the first thing that it would show on, REP is written out, and a cursor move
/// that the next one undoes is left out. All else passes untouched.
class SgrFilter {
public:
  /// `bytes` must not end inside a sequence.
  void append(std::string_view bytes, std::string& out);

  /// For a screen that is about to be cleared. The pen may have been changed by someone else.
  void restart(Separation separation) {
    known_ = false;
    separation_ = separation;
  }

private:
  /// Each colour as the SGR parameters that select it.
  struct Pen {
    std::string foreground = "39";
    std::string background = "49";
    bool bold = false;
    bool reversed = false;
  };

  void take_text(std::string_view text, std::string& out);
  void take_sequence(std::string_view sequence, std::string& out);
  void take_parameters(std::string_view parameters);
  void send_pen(bool ink_shows, std::string& out);

  Pen wanted_;
  Pen actual_;
  bool known_ = false;
  Separation separation_ = Separation::None;
};

} // namespace invaders::display
