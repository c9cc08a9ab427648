#pragma once

#include "invaders/base/pool.hpp"
#include "invaders/base/time.hpp"
#include "invaders/input/event.hpp"

#include <cwchar>
#include <optional>
#include <string_view>
#include <vector>

namespace invaders::input {

/// Turns a terminal's bytes into events, wherever the reads split them, in constant memory.
class Parser {
public:
  /// An Esc with nothing after it for this long is the Esc key.
  static constexpr std::chrono::milliseconds escape_timeout{50};

  /// A sequence or a paste that falls silent for this long is given up.
  static constexpr std::chrono::milliseconds sequence_timeout{1000};

  /// Appends what `bytes` complete to `events`. Call it with no bytes at `deadline`.
  void feed(std::string_view bytes, Instant now, std::vector<Event>& events);

  [[nodiscard]] Deadline deadline() const;

private:
  enum class Expecting : std::uint8_t {
    Text,
    AfterEscape,
    AfterEscapeKey, ///< The Esc has been reported, but a slow link may yet deliver the rest.
    ControlSequence,
    ShiftedKey, ///< After ESC O.
    BareStatus, ///< After ESC 0: hterm and Blink answer CSI 5 n with ESC 0 n.
    OldMouse,   ///< Three raw bytes after CSI M.
    ConsoleKey, ///< The Linux console's F1 to F5: one byte after CSI [.
    String,
    Paste,
  };

  void expire(Instant now, std::vector<Event>& events);
  void take(char byte, std::vector<Event>& events);
  void take_text(char byte, std::vector<Event>& events);
  void take_after_escape(char byte, std::vector<Event>& events);
  void take_control_sequence(char byte, std::vector<Event>& events);
  void take_old_mouse(char byte, std::vector<Event>& events);
  void take_paste(char byte, std::vector<Event>& events);
  void report_held_escape(std::vector<Event>& events);
  void expect(Expecting next);
  void finish(const std::optional<Event>& event, std::vector<Event>& events);
  [[nodiscard]] std::string_view body() const { return {body_.begin(), body_.size()}; }

  Expecting expecting_ = Expecting::Text;
  Pool<char, 96> body_; ///< A sequence that fills it is read to its end and ignored.
  std::mbstate_t multibyte_{};
  std::size_t paste_end_matched_ = 0;
  bool after_string_ = false;
  bool holds_escape_ = false; ///< The first of two, until it is known whether it means Alt.
  Instant last_byte_at_;
};

} // namespace invaders::input
