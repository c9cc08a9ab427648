#pragma once

#include "invaders/game/time.hpp"
#include "invaders/platform/pinned.hpp"
#include "invaders/platform/system.hpp"
#include "invaders/render/cell.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace invaders::platform {

/// The terminal on standard input and output: raw, never blocking, and left as it was found.
class Terminal : Pinned {
public:
  /// Throws unless both are terminals.
  static void require();

  /// What becomes of Ctrl-S and Ctrl-Q.
  enum class FlowControl : std::uint8_t { Off, AsFound };

  explicit Terminal(FlowControl flow_control);
  ~Terminal();

  /// Makes it raw again, after `give_back` or after a shell has had it.
  void take_over();

  /// Sends the farewell, swallows what the terminal was still sending, and restores its settings.
  /// It does so once, however often it is called, and is safe in a signal handler.
  static void give_back();

  /// The bytes that undo every mode that is on.
  static void set_farewell(std::string_view bytes);

  /// How long `give_back` waits for the terminal's last word (zero: do not ask for one), and how
  /// many earlier answers to CSI c will come before it.
  static void set_patience(Duration patience, int answers_owed);

  /// What does not fit now is kept for `flush`.
  void send(std::string_view bytes, Instant now);
  void flush(Instant now);

  /// Since when the terminal has taken none of what is waiting for it.
  [[nodiscard]] std::optional<Instant> blocked_since() const;

  /// What has arrived, up to a limit; nothing once the terminal has hung up.
  std::optional<std::string_view> receive();

  [[nodiscard]] static render::GridSize size();
  [[nodiscard]] static Watch input_watch();
  [[nodiscard]] Watch output_watch() const;

private:
  FlowControl flow_control_;
  std::string unsent_;
  Instant last_progress_;
  std::array<char, 4096> received_{};
};

} // namespace invaders::platform
