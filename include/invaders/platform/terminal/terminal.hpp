#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/base/time.hpp"
#include "invaders/display/device.hpp"
#include "invaders/platform/posix/system.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace invaders::platform {

/// The terminal on standard input and output: raw, never blocking, and left as it was found.
class Terminal : NonMovable {
public:
  /// Throws unless both are terminals.
  static void require();

  /// Whether Ctrl-S and Ctrl-Q stop and start the output.
  enum class FlowControl : std::uint8_t { Off, AsFound };

  explicit Terminal(FlowControl flow_control);
  ~Terminal();

  /// Makes it raw: at the start, after `restore`, or after a shell has had it.
  void acquire();

  /// Sends the restore bytes, reads what the terminal was still sending, and resets termios.
  /// It does so once, however often it is called, and is safe in a signal handler.
  static void restore();

  /// The bytes that undo every mode that is on.
  static void set_restore_bytes(std::string_view bytes);

  static void set_expected(const display::ExpectedInput& expected);

  /// Whether this job may read the terminal and change its settings.
  static bool is_in_foreground();

  /// In the background, stops the job until it has the terminal.
  static void await_foreground();

  /// What does not fit now is kept for `flush`.
  void send(std::string_view bytes, Instant now);
  void flush(Instant now);

  /// Since when the terminal has taken none of what is waiting for it.
  [[nodiscard]] std::optional<Instant> blocked_since() const;

  /// What has arrived, up to a limit; nothing once the terminal has hung up.
  std::optional<std::string_view> receive();

  [[nodiscard]] static render::GridSize size();
  [[nodiscard]] Watch input_watch() const { return {input_.number()}; }
  [[nodiscard]] Watch output_watch() const;

private:
  FlowControl flow_control_;
  Descriptor input_;
  Descriptor output_;
  std::string unsent_;
  Instant last_progress_;
  std::array<char, 4096> received_{};
};

} // namespace invaders::platform
