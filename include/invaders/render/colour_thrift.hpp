#pragma once

#include <string>
#include <string_view>

namespace invaders::render {

/// Takes the needless colour changes out of what ncurses writes. It sets both colours at every
/// change and resets them after every frame, which is a third of the bytes on a painted sky. Here a
/// change waits for the first thing that it would show on, and all else passes untouched.
class ColourThrift {
public:
  /// `bytes` must not end inside a sequence.
  void append(std::string_view bytes, std::string& out);

  /// The terminal's pen may have been changed by someone else.
  void forget() { known_ = false; }

private:
  /// Each colour as the SGR parameters that select it.
  struct Pen {
    std::string foreground = "39";
    std::string background = "49";
    bool bold = false;
  };

  void take_sequence(std::string_view sequence, std::string& out);
  void take_parameters(std::string_view parameters);
  void settle(bool ink_shows, std::string& out);

  Pen wanted_;
  Pen actual_;
  bool known_ = false;
};

} // namespace invaders::render
